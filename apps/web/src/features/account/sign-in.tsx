"use client";

import type { Translator } from "@jotto/messages";
import { useMutation } from "@tanstack/react-query";
import { useSearchParams } from "next/navigation";
import { useState } from "react";
import { Button } from "@/ui/button";
import { Choice } from "@/ui/choice";
import { Form } from "@/ui/form";
import { Link } from "@/ui/link";
import { Notice } from "@/ui/notice";
import { Page, Section } from "@/ui/page";
import { useTranslator } from "@/ui/translator";
import { messageOf } from "@/client/failures";
import { usePreloadedQuery } from "@/client/freshness";
import { useTRPC, type Outputs } from "@/client/trpc";
import { returnPath, withReturnTo } from "../shell/return-to";
import { AccountNameField, PasswordField } from "./credential-fields";
import { navigateAsNewViewer, signIn, signInThrough, type Credentials } from "./session";

function describeRefusal(t: Translator, error: string | null): string {
  if (error === "banned") return t("signIn.banned");
  return error === "closed" ? t("signIn.noNewAccounts") : t("signIn.didNotGoThrough");
}

export function SignIn({
  providers,
  me,
}: {
  me: Outputs["account"]["me"];
  providers: Outputs["account"]["providers"];
}) {
  const t = useTranslator();
  const { guestGames, signedOut } = usePreloadedQuery(useTRPC().account.me.queryOptions(), me).data;
  const search = useSearchParams();
  const back = returnPath(search);
  const [keepGames, setKeepGames] = useState<"yes" | "no" | null>(null);
  const attempt = useMutation({
    mutationFn: (form: Credentials) => signIn(t, form),
    onSuccess: () => navigateAsNewViewer(keepGames === "no" ? "/" : back),
  });
  const viaProvider = useMutation({
    async mutationFn(provider: { id: string; name: string }) {
      if (guestGames > 0 && keepGames === null) throw new Error(t("signIn.firstSayWhoseGames"));
      await signInThrough(t, provider, keepGames === "no" ? "/" : back, keepGames ?? "no");
    },
  });
  const cameBackRefused = search.has("error") && describeRefusal(t, search.get("error"));

  const why = signedOut
    ? t("signIn.youWereSignedOut")
    : /^\/(lists|teach)\//.test(back) && t("signIn.listsNeedAnAccount");
  const lead = (
    <>
      {why && `${why} `}
      {t.rich("signIn.newHere", {
        link: (text) => (
          <Link className="link" href={withReturnTo("/sign-up", back)}>
            {text}
          </Link>
        ),
      })}
    </>
  );
  return (
    <Page narrow title={t("common.signIn")} lead={lead}>
      <Section>
        <Form
          onSubmit={(field) =>
            attempt.mutate({
              name: field("name"),
              password: field("password"),
              keepGuestGames: keepGames ?? "no",
            })
          }
        >
          <AccountNameField />
          <PasswordField />
          {guestGames > 0 && (
            <Choice
              legend={t("signIn.aGuestPlayed", { count: guestGames })}
              options={[
                { value: "yes", label: t("signIn.mine"), note: t("signIn.addToMyAccount") },
                { value: "no", label: t("signIn.notMine"), note: t("signIn.leaveBehind") },
              ]}
              value={keepGames}
              onChange={setKeepGames}
            />
          )}
          <Button type="submit" look="primary" busy={attempt.isPending || attempt.isSuccess}>
            {t("common.signIn")}
          </Button>
          <Notice>{messageOf(t, attempt.error ?? viaProvider.error) ?? cameBackRefused}</Notice>
        </Form>
        {providers.map(({ id, name }) => (
          <Button key={id} busy={viaProvider.isPending} onClick={() => viaProvider.mutate({ id, name })}>
            {viaProvider.isPending && viaProvider.variables.id === id
              ? t("signIn.waitingFor", { name })
              : t("signIn.continueWith", { name })}
          </Button>
        ))}
      </Section>
      <Link className="link justify-self-center py-1" href="/recover">
        {t("signIn.forgotYourPassword")}
      </Link>
    </Page>
  );
}
