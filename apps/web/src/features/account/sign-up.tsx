"use client";

import { useMutation } from "@tanstack/react-query";
import { useSearchParams } from "next/navigation";
import { Button, ButtonLink } from "@/ui/button";
import { Form } from "@/ui/form";
import { Link } from "@/ui/link";
import { Notice } from "@/ui/notice";
import { Page, Section } from "@/ui/page";
import { codeOf, messageOf } from "@/client/failures";
import { useTRPCClient, type Api } from "@/client/trpc";
import { returnPath, withReturnTo } from "../shell/return-to";
import { NameField, NewPasswordField } from "./credential-fields";
import { RecoveryCode } from "./recovery-code";
import { CLOSED, enterAfresh, signIn } from "./session";

/** Makes the account and signs in. Gives the recovery code to show, if there is one. */
async function signUp(api: Api, credentials: { name: string; password: string }) {
  const enter = () => signIn({ ...credentials, keepGuestGames: "yes" });
  try {
    const { recoveryCode } = await api.account.register.mutate(credentials);
    // The code must be shown even if signing in fails: the account exists by then.
    return {
      recoveryCode,
      signedIn: await enter().then(
        () => true,
        () => false,
      ),
    };
  } catch (error) {
    // The name may be taken by this very player, a moment ago.
    if (codeOf(error) !== "CONFLICT") throw error;
    await enter().catch(() => Promise.reject(error as Error));
    if ((await api.account.settings.query()).recoverySaved) return null;
    return { ...(await api.account.renewRecoveryCode.mutate(credentials)), signedIn: true };
  }
}

export function SignUp() {
  const api = useTRPCClient();
  const back = returnPath(useSearchParams());
  const register = useMutation({
    mutationFn: (credentials: { name: string; password: string }) => signUp(api, credentials),
    onSuccess: (made) => made ?? enterAfresh(back),
  });
  if (register.data) {
    const { recoveryCode, signedIn } = register.data;
    const onSaved = () => enterAfresh(signedIn ? back : withReturnTo("/sign-in", back));
    return (
      <Page narrow title="Your recovery code">
        <Section>
          <RecoveryCode name={register.variables.name} {...{ recoveryCode, onSaved }} />
        </Section>
      </Page>
    );
  }

  return (
    <Page
      narrow
      title="Sign up"
      lead="Keep your games, and play on from any device. No e-mail address is needed."
    >
      <Section>
        <Form onSubmit={(field) => register.mutate({ name: field("name"), password: field("newPassword") })}>
          <NameField hint="Other players may see it." />
          <NewPasswordField label="Password" />
          <Button type="submit" look="primary" busy={register.isPending}>
            Create account
          </Button>
          <Notice>{messageOf(register.error)}</Notice>
        </Form>
      </Section>
      <Link className="link justify-self-center py-1" href={withReturnTo("/sign-in", back)}>
        I already have an account
      </Link>
    </Page>
  );
}

export function SignUpsClosed() {
  return (
    <Page narrow title="Sign-ups are closed" lead={CLOSED}>
      <ButtonLink look="primary" href="/">
        Play
      </ButtonLink>
      <Link className="link justify-self-center py-1" href="/sign-in">
        I already have an account
      </Link>
    </Page>
  );
}
