import { useMutation } from "@tanstack/react-query";
import { Button } from "@/ui/button";
import { Field } from "@/ui/fields";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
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
export function RenameForm({
  label = "Name",
  name,
  maxLength,
  rename,
  onRenamed,
  confirmation = "Renamed.",
}: Props) {
  const { mutate, isPending, isSuccess, error } = useMutation({ mutationFn: (name: string) => rename(name) });
  return (
    <Form onSubmit={(field) => mutate(field("name"), { onSuccess: onRenamed })}>
      <div className="flex max-w-md items-end gap-2">
        <Field {...{ label, maxLength }} name="name" defaultValue={name} required autoComplete="off" />
        <Button type="submit" busy={isPending}>
          Rename
        </Button>
      </div>
      <Notice>{messageOf(error)}</Notice>
      <Notice role="status">{isSuccess && confirmation}</Notice>
    </Form>
  );
}
