import { setApart } from "@jotto/engine/rules";
import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { ConfirmButton } from "@/ui/confirm";
import { Notice } from "@/ui/notice";
import { Section } from "@/ui/page";
import { RenameForm } from "../account/rename-form";
import { messageOf } from "@/client/failures";
import { useTRPC, useTRPCClient } from "@/client/trpc";
import type { Grid } from "./class";

export function DeleteWeek({ grid: { id: classId, week } }: { grid: Grid }) {
  const router = useRouter();
  const remove = useMutation(
    useTRPC().class.deleteWeek.mutationOptions({ onSuccess: () => router.replace(`/teach/${classId}`) }),
  );
  return (
    <>
      <ConfirmButton
        title={`Delete the results of “${setApart(week.listName)}”?`}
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
  const trpc = useTRPC();
  const router = useRouter();
  const api = useTRPCClient();
  const close = useMutation(trpc.class.close.mutationOptions());
  const renew = useMutation(trpc.class.renewLink.mutationOptions());
  const remove = useMutation(
    trpc.class.delete.mutationOptions({ onSuccess: () => router.replace("/teach") }),
  );
  return (
    <Section title="Manage">
      <RenameForm
        label="Class name"
        name={name}
        maxLength={60}
        rename={(name) => api.class.rename.mutate({ classId, name })}
      />
      <div className="flex flex-wrap gap-2">
        {open && (
          <ConfirmButton
            title="Make a new code and link?"
            description="The old ones will let nobody in. Pupils carry on at the devices where they are, and need the new code anywhere else."
            action="Make new ones"
            busy={renew.isPending}
            onConfirm={() => renew.mutate({ classId })}
          >
            New code and link
          </ConfirmButton>
        )}
        {open && (
          <ConfirmButton
            title="Close this class?"
            description="Its code and its link will never work again, and any race ends. The results stay."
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
      <Notice>{messageOf(close.error ?? remove.error ?? renew.error)}</Notice>
      <Notice role="status">{open && renew.data && `The class code is now ${renew.data.code}.`}</Notice>
    </Section>
  );
}
