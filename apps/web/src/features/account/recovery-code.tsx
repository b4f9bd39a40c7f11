import { useMutation } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { Button } from "@/ui/button";
import { CopyButton } from "@/ui/copy-button";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
import { Section } from "@/ui/page";
import { useTranslator } from "@/ui/translator";
import { messageOf } from "@/client/failures";
import { useTRPC, type Outputs } from "@/client/trpc";
import { PasswordField } from "./credential-fields";

const DOUBLE_TAP_MS = 700;

interface Props {
  name: string;
  recoveryCode: string;
  onSaved: () => void;
}

/** A code that has just been made. The server keeps only its hash, so it cannot be shown again. */
export function RecoveryCode({ name, recoveryCode, onSaved }: Props) {
  const t = useTranslator();
  const saved = useMutation(useTRPC().account.noteCodeSaved.mutationOptions({ onSuccess: onSaved }));
  // The second half of a double tap may land here, and would take the code away unread.
  const [justShown, setJustShown] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setJustShown(false), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <>
      <p>{t("recovery.shownOnlyOnce")}</p>
      <output
        aria-label={t("recovery.code")}
        className="rounded-md bg-wash py-4 text-center font-mono text-lg font-semibold select-all"
      >
        {recoveryCode}
      </output>
      <CopyButton text={recoveryCode} label={t("recovery.copyCode")} />
      <Button
        look="primary"
        busy={saved.isPending || justShown}
        onClick={() => saved.mutate({ shown: { name, recoveryCode } })}
      >
        {t("recovery.iHaveSavedIt")}
      </Button>
      <Notice>{messageOf(t, saved.error)}</Notice>
    </>
  );
}

export function RenewCode({
  name,
  hasPassword,
  hasRecoveryCode,
  recoverySaved,
}: Outputs["account"]["settings"] & { name: string }) {
  const t = useTranslator();
  const trpc = useTRPC();
  const renew = useMutation(trpc.account.renewRecoveryCode.mutationOptions());
  const saved = useMutation(trpc.account.noteCodeSaved.mutationOptions());
  const standing = recoverySaved ? t("recovery.youHaveSavedIt") : t("recovery.notSaidToBeSaved");
  return (
    <Section title={t("recovery.code")}>
      {renew.data ? (
        <RecoveryCode name={name} {...renew.data} onSaved={renew.reset} />
      ) : (
        <Form onSubmit={(field) => renew.mutate({ password: field("password") })}>
          <p role="status">
            {hasRecoveryCode ? `${standing} ${t("recovery.oldOneStopsWorking")}` : t("recovery.noCodeYet")}
          </p>
          {hasPassword && <PasswordField label={t("recovery.yourPassword")} />}
          <Button type="submit" look={recoverySaved ? "plain" : "primary"} busy={renew.isPending}>
            {t("recovery.makeANewCode")}
          </Button>
          <Notice>{messageOf(t, renew.error ?? saved.error)}</Notice>
          {hasRecoveryCode && !recoverySaved && (
            <Button busy={saved.isPending} onClick={() => saved.mutate({})}>
              {t("recovery.alreadySaved")}
            </Button>
          )}
        </Form>
      )}
    </Section>
  );
}
