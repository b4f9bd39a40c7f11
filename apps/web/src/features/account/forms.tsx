import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Button } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
import { messageOf } from "@/client/failures";
import { forgetOwnGames } from "@/client/offline/games";
import { useTRPC, useTRPCClient, type Outputs } from "@/client/trpc";
import { NewPasswordField, PasswordField } from "./credential-fields";
import { enterAfresh, signIn } from "./session";

export function ChangePassword({ name, hasPassword }: { name: string; hasPassword: boolean }) {
  const api = useTRPCClient();
  const change = useMutation({
    async mutationFn(input: { password: string; newPassword: string }) {
      await api.account.changePassword.mutate(input);
      // The change ends every session, so this browser signs in again.
      await signIn({ name, password: input.newPassword }).catch(() => enterAfresh("/sign-in"));
    },
  });
  if (change.isSuccess)
    return <Notice role="status">Your password is changed, and your other devices are signed out.</Notice>;
  return (
    <Form
      onSubmit={(field) => change.mutate({ password: field("password"), newPassword: field("newPassword") })}
    >
      {hasPassword && <PasswordField label="Current password" />}
      <NewPasswordField />
      <Button type="submit" busy={change.isPending}>
        {hasPassword ? "Change password" : "Set a password"}
      </Button>
      <Notice>{messageOf(change.error)}</Notice>
    </Form>
  );
}

export function DeleteAccount({ hasPassword, backupDays }: Outputs["account"]["settings"]) {
  const backups = backupDays
    ? `This site’s backups keep a copy for up to ${backupDays} days.`
    : "Whoever runs this site may keep a copy in their backups.";
  const [open, setOpen] = useState(false);
  const remove = useMutation(
    useTRPC().account.delete.mutationOptions({
      onSuccess() {
        forgetOwnGames();
        enterAfresh("/");
      },
      meta: { setsItsOwnView: true },
    }),
  );
  return (
    <>
      <Button onClick={() => setOpen(true)}>Delete my account</Button>
      <Dialog
        open={open}
        onClose={() => setOpen(false)}
        title="Delete your account?"
        description={`Your games, lists, ranks and the classes that you teach are erased for good. You stay, nameless, in other people’s duels, challenges and class tables. ${backups}`}
      >
        <Form onSubmit={(field) => remove.mutate({ password: field("password") })}>
          {hasPassword && <PasswordField />}
          <Button type="submit" look="primary" busy={remove.isPending}>
            Delete for good
          </Button>
          <Notice>{messageOf(remove.error)}</Notice>
        </Form>
      </Dialog>
    </>
  );
}
