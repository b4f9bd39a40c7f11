import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { Button } from "@/ui/button";
import { ConfirmButton } from "@/ui/confirm";
import { Field } from "@/ui/fields";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
import { Section } from "@/ui/page";
import { messageOf } from "../api/failures";
import { useTRPC } from "../api/trpc";
import type { Grid } from "./class";

export function DeleteWeek({ grid: { id: classId, week } }: { grid: Grid }) {
  const router = useRouter();
  const remove = useMutation(
    useTRPC().class.deleteWeek.mutationOptions({ onSuccess: () => router.replace(`/teach/${classId}`) }),
  );
  return (
    <>
      <ConfirmButton
        title={`Delete the results of “${week.listName}”?`}
        description="You cannot get them back. The pupils, the list and the other results stay."
        action="Delete"
        onConfirm={() => remove.mutate({ classId, weekId: week.id })}
      >
        Delete these results
      </ConfirmButton>
      <Notice>{messageOf(remove.error)}</Notice>
    </>
  );
}

export function ManageClass({ grid: { id: classId, name, open } }: { grid: Grid }) {
  const [trpc, router] = [useTRPC(), useRouter()];
  const rename = useMutation(trpc.class.rename.mutationOptions());
  const close = useMutation(trpc.class.close.mutationOptions());
  const remove = useMutation(
    trpc.class.delete.mutationOptions({ onSuccess: () => router.replace("/teach") }),
  );
  return (
    <Section title="Manage">
      <Form
        className="flex max-w-md items-end gap-2"
        onSubmit={(field) => rename.mutate({ classId, name: field("name") })}
      >
        <Field key={name} label="Class name" name="name" required maxLength={60} defaultValue={name} />
        <Button type="submit" busy={rename.isPending}>
          Rename
        </Button>
      </Form>
      <Notice>{messageOf(rename.error ?? close.error ?? remove.error)}</Notice>
      <div className="flex flex-wrap gap-2">
        {open && (
          <ConfirmButton
            title="Close this class?"
            description="Its code and its link will never work again. The results stay."
            action="Close it"
            onConfirm={() => close.mutate({ classId })}
          >
            Close class
          </ConfirmButton>
        )}
        <ConfirmButton
          title="Delete this class?"
          description="Its pupils’ names and all their results are deleted. You cannot get them back. Your lists stay."
          action="Delete"
          onConfirm={() => remove.mutate({ classId })}
        >
          Delete class
        </ConfirmButton>
      </div>
    </Section>
  );
}
