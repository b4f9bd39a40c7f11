"use client";

import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { Button, ButtonLink } from "@/ui/button";
import { ConfirmDialog } from "@/ui/confirm";
import { DownloadLink } from "@/ui/download-link";
import { Checkbox } from "@/ui/fields";
import { Notice } from "@/ui/notice";
import { Page, Section } from "@/ui/page";
import { useTranslator } from "@/ui/translator";
import { messageOf } from "@/client/failures";
import { usePreloadedQuery } from "@/client/freshness";
import { ownGames } from "@/client/offline/games";
import { useTRPC, useTRPCClient, type Outputs } from "@/client/trpc";
import { ChangePassword, DeleteAccount, LEAVE_ACCOUNT } from "./forms";
import { RenewCode } from "./recovery-code";
import { RenameForm } from "./rename-form";
import { signOut } from "./session";

function Privacy({ offBoards }: { offBoards: boolean }) {
  const t = useTranslator();
  const trpc = useTRPC();
  const queries = useQueryClient();
  const save = useMutation(
    trpc.account.setOffBoards.mutationOptions({
      scope: { id: "privacy" },
      onSuccess: (_, saved) =>
        queries.setQueryData(
          trpc.account.settings.queryKey(),
          (settings) => settings && { ...settings, ...saved },
        ),
    }),
  );
  // The tick shows at once, and goes back if it cannot be saved.
  const [wanted, setWanted] = useState<boolean | null>(null);
  return (
    <Section title={t("account.privacy")}>
      <Checkbox
        label={t("account.keepMeOffBoards")}
        hint={t("account.hidesYourName")}
        checked={wanted ?? offBoards}
        onChange={({ target }) => {
          setWanted(target.checked);
          save.mutate({ offBoards: target.checked }, { onSettled: () => setWanted(null) });
        }}
      />
      <Notice>{messageOf(t, save.error)}</Notice>
    </Section>
  );
}

function SignOut() {
  const t = useTranslator();

  const leave = useMutation({ mutationFn: () => signOut(t), ...LEAVE_ACCOUNT });
  const leaveAll = useMutation(useTRPC().account.signOutEverywhere.mutationOptions(LEAVE_ACCOUNT));
  const failure = messageOf(t, leave.error ?? leaveAll.error);
  const [asking, setAsking] = useState<{ games: number; go: () => void } | null>(null);
  function askFirst(go: () => void) {
    const games = ownGames().length;
    if (games > 0) setAsking({ games, go });
    else go();
  }
  return (
    <>
      <div className="flex gap-2 *:grow">
        <Button busy={leave.isPending} onClick={() => askFirst(() => leave.mutate())}>
          {t("account.signOut")}
        </Button>
        <Button busy={leaveAll.isPending} onClick={() => askFirst(() => leaveAll.mutate())}>
          {t("account.signOutEverywhere")}
        </Button>
      </div>
      <Notice>{failure && `${t("account.stillSignedIn")} ${failure}`}</Notice>
      {asking && (
        <ConfirmDialog
          open
          onClose={() => setAsking(null)}
          title={t("account.signOutNow")}
          description={t("account.willLoseOfflineGames", { count: asking.games })}
          action={t("account.signOut")}
          onConfirm={asking.go}
        />
      )}
    </>
  );
}

export function Account({ initial, ...page }: { name: string; initial: Outputs["account"]["settings"] }) {
  const t = useTranslator();
  const trpc = useTRPC();
  const api = useTRPCClient();
  const name =
    useQuery(trpc.account.me.queryOptions(undefined, { refetchOnMount: false })).data?.name ?? page.name;
  const settings = usePreloadedQuery(trpc.account.settings.queryOptions(), initial).data;
  const { offBoards, hasPassword, recoverySaved } = settings;
  // The code comes first while it is unsaved, and then stays where it is.
  const [codeFirst] = useState(!recoverySaved);
  const code = <RenewCode name={name} {...settings} />;
  return (
    <Page narrow title={t("account.yourAccount")} lead={t("account.signedInAs", { name })}>
      <SignOut />
      {settings.isAdmin && <ButtonLink href="/admin">{t("account.admin")}</ButtonLink>}
      {codeFirst && code}
      <Section title={t("account.signingIn")}>
        <RenameForm name={name} rename={(name) => api.account.rename.mutate({ name })} />
        <ChangePassword {...{ name, hasPassword }} />
      </Section>
      {!codeFirst && code}
      <Privacy offBoards={offBoards} />
      <Section title={t("account.yourData")}>
        <DownloadLink href="/api/account/export">{t("account.downloadMyData")}</DownloadLink>
        <DeleteAccount {...settings} />
      </Section>
    </Page>
  );
}
