"use client";

import type { Translator } from "@jotto/messages";
import { useMutation } from "@tanstack/react-query";
import { useSearchParams } from "next/navigation";
import { Button, ButtonLink } from "@/ui/button";
import { Form } from "@/ui/form";
import { Link } from "@/ui/link";
import { Notice } from "@/ui/notice";
import { Page, Section } from "@/ui/page";
import { useTranslator } from "@/ui/translator";
import { codeOf, messageOf } from "@/client/failures";
import { useTRPCClient, type Api } from "@/client/trpc";
import { returnPath, withReturnTo } from "../shell/return-to";
import { AccountNameField, NewPasswordField } from "./credential-fields";
import { RecoveryCode } from "./recovery-code";
import { navigateAsNewViewer, signIn } from "./session";

/** Makes the account and signs in. Gives the recovery code to show, if there is one. */
async function signUp(t: Translator, api: Api, credentials: { name: string; password: string }) {
  const enter = () => signIn(t, { ...credentials, keepGuestGames: "yes" });
  try {
    const { recoveryCode } = await api.account.register.mutate(credentials);
    // The code must be shown even if signing in fails: the account exists by then.
    const signedIn = await enter().then(
      () => true,
      () => false,
    );
    return { recoveryCode, signedIn };
  } catch (error) {
    // The name may be taken by this very player, a moment ago.
    if (codeOf(error) !== "CONFLICT") throw error;
    await enter().catch(() => Promise.reject(error as Error));
    if ((await api.account.settings.query()).recoverySaved) return null;
    return { ...(await api.account.renewRecoveryCode.mutate(credentials)), signedIn: true };
  }
}

export function SignUp() {
  const t = useTranslator();
  const api = useTRPCClient();
  const back = returnPath(useSearchParams());
  const register = useMutation({
    mutationFn: (credentials: { name: string; password: string }) => signUp(t, api, credentials),
    onSuccess(made) {
      if (!made) navigateAsNewViewer(back);
    },
  });
  if (register.data) {
    const { recoveryCode, signedIn } = register.data;
    const onSaved = () => navigateAsNewViewer(signedIn ? back : withReturnTo("/sign-in", back));
    return (
      <Page narrow title={t("recovery.yourCode")}>
        <Section>
          <RecoveryCode name={register.variables.name} {...{ recoveryCode, onSaved }} />
        </Section>
      </Page>
    );
  }

  return (
    <Page narrow title={t("common.signUp")} lead={t("signIn.keepYourGames")}>
      <Section>
        <Form onSubmit={(field) => register.mutate({ name: field("name"), password: field("newPassword") })}>
          <AccountNameField hint={t("signIn.othersMaySeeIt")} />
          <NewPasswordField label={t("account.password")} />
          <Button type="submit" look="primary" busy={register.isPending}>
            {t("signIn.createAccount")}
          </Button>
          <Notice>{messageOf(t, register.error)}</Notice>
        </Form>
      </Section>
      <Link className="link justify-self-center py-1" href={withReturnTo("/sign-in", back)}>
        {t("signIn.alreadyHaveAnAccount")}
      </Link>
    </Page>
  );
}

export function SignUpsClosed() {
  const t = useTranslator();
  return (
    <Page narrow title={t("signIn.signUpsAreClosed")} lead={t("signIn.noNewAccounts")}>
      <ButtonLink look="primary" href="/">
        {t("signIn.play")}
      </ButtonLink>
      <Link className="link justify-self-center py-1" href="/sign-in">
        {t("signIn.alreadyHaveAnAccount")}
      </Link>
    </Page>
  );
}
