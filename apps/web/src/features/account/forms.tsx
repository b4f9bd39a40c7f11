import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Button } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
import { useTranslator } from "@/ui/translator";
import { messageOf } from "@/client/failures";
import { forgetOwnGames } from "@/client/offline/games";
import { useTRPC, useTRPCClient, type Outputs } from "@/client/trpc";
import { NewPasswordField, PasswordField } from "./credential-fields";
import { navigateAsNewViewer, signIn } from "./session";

export function ChangePassword({ name, hasPassword }: { name: string; hasPassword: boolean }) {
  const t = useTranslator();
  const api = useTRPCClient();
  const change = useMutation({
    async mutationFn(input: { password: string; newPassword: string }) {
      await api.account.changePassword.mutate(input);
      // The change ends every session, so this browser signs in again.
      await signIn(t, { name, password: input.newPassword }).catch(() => navigateAsNewViewer("/sign-in"));
    },
  });
  if (change.isSuccess) return <Notice role="status">{t("account.passwordChanged")}</Notice>;
  return (
    <Form
      onSubmit={(field) => change.mutate({ password: field("password"), newPassword: field("newPassword") })}
    >
      {hasPassword && <PasswordField label={t("account.currentPassword")} />}
      <NewPasswordField />
      <Button type="submit" busy={change.isPending}>
        {hasPassword ? t("account.changePassword") : t("account.setAPassword")}
      </Button>
      <Notice>{messageOf(t, change.error)}</Notice>
    </Form>
  );
}

/** Mutation options for signing out, and for deleting the account. */
export const LEAVE_ACCOUNT = {
  meta: { skipsRefresh: true },
  onSuccess() {
    forgetOwnGames();
    navigateAsNewViewer("/");
  },
};

export function DeleteAccount({ hasPassword, backupDays }: Outputs["account"]["settings"]) {
  const t = useTranslator();
  const backups = backupDays
    ? t("account.backupsKeepACopy", { count: backupDays })
    : t("account.backupsMayKeepACopy");
  const [open, setOpen] = useState(false);
  const remove = useMutation(useTRPC().account.delete.mutationOptions(LEAVE_ACCOUNT));
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t("account.deleteMyAccount")}</Button>
      <Dialog
        open={open}
        onClose={() => setOpen(false)}
        title={t("account.deleteYourAccount")}
        description={`${t("account.erasedForGood")} ${backups}`}
      >
        <Form onSubmit={(field) => remove.mutate({ password: field("password") })}>
          {hasPassword && <PasswordField />}
          <Button type="submit" look="primary" busy={remove.isPending}>
            {t("account.deleteForGood")}
          </Button>
          <Notice>{messageOf(t, remove.error)}</Notice>
        </Form>
      </Dialog>
    </>
  );
}
