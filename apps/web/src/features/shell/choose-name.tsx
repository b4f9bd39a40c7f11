import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Button } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import { Field } from "@/ui/fields";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
import { useTranslator } from "@/ui/translator";
import { messageOf } from "@/client/failures";
import { useTRPC } from "@/client/trpc";

/** For an account that was made through another site. Put off, it asks again at the next visit. */
export default function ChooseName({ name }: { name: string }) {
  const t = useTranslator();
  const [open, setOpen] = useState(true);
  const { mutate, isPending, error } = useMutation(useTRPC().account.rename.mutationOptions());
  return (
    <Dialog
      open={open}
      onClose={() => setOpen(false)}
      title={t("shell.whatShallWeCallYou")}
      description={t("shell.aNicknameIsFine", { name })}
    >
      <Form onSubmit={(field) => mutate({ name: field("name") })}>
        <Field label={t("common.yourName")} name="name" required maxLength={24} autoComplete="off" />
        <Button type="submit" look="primary" busy={isPending}>
          {t("shell.useThisName")}
        </Button>
        <Button look="quiet" busy={isPending} onClick={() => mutate({ name })}>
          {t("shell.keepName", { name })}
        </Button>
        <Notice>{messageOf(t, error)}</Notice>
      </Form>
    </Dialog>
  );
}
