"use client";

import { useMutation } from "@tanstack/react-query";
import { Button } from "@/ui/button";
import { Field } from "@/ui/fields";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
import { Page, Section } from "@/ui/page";
import { useTranslator } from "@/ui/translator";
import { messageOf } from "@/client/failures";
import { useTRPC } from "@/client/trpc";
import { AccountNameField, NewPasswordField } from "./credential-fields";
import { RecoveryCode } from "./recovery-code";
import { navigateAsNewViewer } from "./session";

export function Recover() {
  const t = useTranslator();
  const recover = useMutation(useTRPC().account.recover.mutationOptions());
  if (recover.isSuccess) {
    return (
      <Page narrow title={t("recovery.yourNewCode")} lead={t("recovery.oldCodeIsUsedUp")}>
        <Section>
          <RecoveryCode
            name={recover.variables.name}
            {...recover.data}
            onSaved={() => navigateAsNewViewer("/sign-in")}
          />
        </Section>
      </Page>
    );
  }

  return (
    <Page narrow title={t("recovery.resetYourPassword")} lead={t("recovery.useTheSavedCode")}>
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
          <AccountNameField />
          <Field label={t("recovery.code")} name="code" required autoComplete="off" spellCheck={false} />
          <NewPasswordField />
          <Button type="submit" look="primary" busy={recover.isPending}>
            {t("recovery.resetPassword")}
          </Button>
          <Notice>{messageOf(t, recover.error)}</Notice>
        </Form>
      </Section>
    </Page>
  );
}
