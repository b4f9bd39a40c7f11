"use client";

import { useMutation } from "@tanstack/react-query";
import { useSearchParams } from "next/navigation";
import { Button } from "@/ui/button";
import { Form } from "@/ui/form";
import { Link } from "@/ui/link";
import { Notice } from "@/ui/notice";
import { Page, Sheet } from "@/ui/page";
import { messageOf } from "../api/failures";
import { useTRPC } from "../api/trpc";
import { returnPath, withReturnTo } from "../shell/return-to";
import { NameField, NewPasswordField } from "./credential-fields";
import { RecoveryCode } from "./recovery-code";
import { signIn } from "./session";

export function SignUp() {
  const back = returnPath(useSearchParams());
  const register = useMutation(
    // The code must be shown even if signing in fails: the account exists by then.
    useTRPC().account.register.mutationOptions({
      onSuccess: (_, credentials) => signIn(credentials).catch(() => null),
    }),
  );
  if (register.isSuccess) return <RecoveryCode code={register.data.recoveryCode} back={back} />;

  return (
    <Page
      narrow
      title="Sign up"
      lead="Keep your games, and play on from any device. No e-mail address is needed."
    >
      <Sheet>
        <Form onSubmit={(field) => register.mutate({ name: field("name"), password: field("newPassword") })}>
          <NameField hint="Other players may see it." />
          <NewPasswordField label="Password" />
          <Notice>{messageOf(register.error)}</Notice>
          <Button type="submit" look="primary" busy={register.isPending}>
            Create account
          </Button>
        </Form>
      </Sheet>
      <Link className="link justify-self-center py-1" href={withReturnTo("/sign-in", back)}>
        I already have an account
      </Link>
    </Page>
  );
}
