import { setApart } from "@jotto/engine/rules";
import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { ConfirmButton } from "@/ui/confirm";
import { Notice } from "@/ui/notice";
import { Section } from "@/ui/page";
import { useTranslator } from "@/ui/translator";
import { RenameForm } from "../account/rename-form";
import { messageOf } from "@/client/failures";
import { useTRPC, useTRPCClient } from "@/client/trpc";
import type { Grid } from "./class";

export function DeleteWeek({ grid: { id: classId, week } }: { grid: Grid }) {
  const t = useTranslator();
  const router = useRouter();
  const remove = useMutation(
    useTRPC().class.deleteWeek.mutationOptions({ onSuccess: () => router.replace(`/teach/${classId}`) }),
  );
  return (
    <>
      <ConfirmButton
        title={t("grid.deleteResultsOf", { list: setApart(week.listName) })}
        description={t("grid.otherResultsStay")}
        action={t("class.confirmDelete")}
        onConfirm={() => remove.mutate({ classId, weekId: week.id })}
      >
        {t("grid.deleteTheseResults")}
      </ConfirmButton>
      <Notice>{messageOf(t, remove.error)}</Notice>
    </>
  );
}

export function ManageClass({ grid: { id: classId, name, open } }: { grid: Grid }) {
  const t = useTranslator();
  const trpc = useTRPC();
  const router = useRouter();
  const api = useTRPCClient();
  const close = useMutation(trpc.class.close.mutationOptions());
  const renew = useMutation(trpc.class.renewLink.mutationOptions());
  const remove = useMutation(
    trpc.class.delete.mutationOptions({ onSuccess: () => router.replace("/teach") }),
  );
  return (
    <Section title={t("class.manage")}>
      <RenameForm
        label={t("class.name")}
        name={name}
        maxLength={60}
        rename={(name) => api.class.rename.mutate({ classId, name })}
      />
      <div className="flex flex-wrap gap-2">
        {open && (
          <ConfirmButton
            title={t("class.makeANewCode")}
            description={t("class.oldOnesLetNobodyIn")}
            action={t("class.makeNewOnes")}
            busy={renew.isPending}
            onConfirm={() => renew.mutate({ classId })}
          >
            {t("class.newCodeAndLink")}
          </ConfirmButton>
        )}
        {open && (
          <ConfirmButton
            title={t("class.closeThisClass")}
            description={t("class.codeWillNeverWork")}
            action={t("class.closeIt")}
            onConfirm={() => close.mutate({ classId })}
          >
            {t("class.closeClass")}
          </ConfirmButton>
        )}
        <ConfirmButton
          title={t("class.deleteThisClass")}
          description={t("class.namesAndResultsGo")}
          action={t("class.confirmDelete")}
          onConfirm={() => remove.mutate({ classId })}
        >
          {t("class.deleteClass")}
        </ConfirmButton>
      </div>
      <Notice>{messageOf(t, close.error ?? remove.error ?? renew.error)}</Notice>
      <Notice role="status">{open && renew.data && t("class.codeIsNow", { code: renew.data.code })}</Notice>
    </Section>
  );
}
