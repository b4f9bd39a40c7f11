"use client";

import { useMutation } from "@tanstack/react-query";
import { Button } from "@/ui/button";
import { Field } from "@/ui/fields";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
import { Page, Section } from "@/ui/page";
import { messageOf } from "@/client/failures";
import { useTRPC } from "@/client/trpc";
import { NameField, NewPasswordField } from "./credential-fields";
import { RecoveryCode } from "./recovery-code";
import { enterAfresh } from "./session";

export function Recover() {
  const recover = useMutation(useTRPC().account.recover.mutationOptions());
  if (recover.isSuccess) {
    return (
      <Page
        narrow
        title="Your new recovery code"
        lead="Your password is changed, and the old code is used up."
      >
        <Section>
          <RecoveryCode
            name={recover.variables.name}
            {...recover.data}
            onSaved={() => enterAfresh("/sign-in")}
          />
        </Section>
      </Page>
    );
  }

  return (
    <Page
      narrow
      title="Reset your password"
      lead="Use the recovery code that you saved. If it is lost, whoever runs this site can issue a new one."
    >
      <Section>
        <Form
          onSubmit={(field) =>
            recover.mutate({
              name: field("name"),
              recoveryCode: field("code"),
              password: field("newPassword"),
            })
          }
        >
          <NameField />
          <Field label="Recovery code" name="code" required autoComplete="off" spellCheck={false} />
          <NewPasswordField />
          <Button type="submit" look="primary" busy={recover.isPending}>
            Reset password
          </Button>
          <Notice>{messageOf(recover.error)}</Notice>
        </Form>
      </Section>
    </Page>
  );
}
