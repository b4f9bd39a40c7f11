import { useMutation } from "@tanstack/react-query";
import { Button } from "@/ui/button";
import { Field } from "@/ui/fields";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
import { useTranslator } from "@/ui/translator";
import { messageOf } from "@/client/failures";

interface Props {
  label?: string;
  name: string;
  maxLength?: number;
  rename: (name: string) => Promise<unknown>;
  /** Skipped once the form has gone. */
  onRenamed?: () => void;
  confirmation?: string;
}

/** For anything that has a name: a player, a pupil, a list or a class. */
export function RenameForm({ label, name, maxLength, rename, onRenamed, confirmation }: Props) {
  const t = useTranslator();
  const { mutate, isPending, isSuccess, error } = useMutation({ mutationFn: (name: string) => rename(name) });
  return (
    <Form onSubmit={(field) => mutate(field("name"), { onSuccess: onRenamed })}>
      <div className="flex max-w-md items-end gap-2">
        <Field
          label={label ?? t("account.name")}
          name="name"
          maxLength={maxLength}
          defaultValue={name}
          required
          autoComplete="off"
        />
        <Button type="submit" busy={isPending}>
          {t("account.rename")}
        </Button>
      </div>
      <Notice>{messageOf(t, error)}</Notice>
      <Notice role="status">{isSuccess && (confirmation ?? t("account.renamed"))}</Notice>
    </Form>
  );
}
