"use client";

import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { ButtonLink } from "@/ui/button";
import { DownloadLink } from "@/ui/download-link";
import { ConfirmButton } from "@/ui/confirm";
import { Notice } from "@/ui/notice";
import { Page, Section } from "@/ui/page";
import { ShareDialog } from "@/ui/share-dialog";
import { useTranslator } from "@/ui/translator";
import { useSettled } from "@/ui/use-settled";
import { RenameForm } from "../account/rename-form";
import { messageOf } from "@/client/failures";
import { useTRPC, useTRPCClient, type Outputs } from "@/client/trpc";
import { ClassesOfList } from "../classes/my-classes";
import { describeWords } from "../words/word-list";
import { WordEditor } from "./word-editor";

export function ListPage({ initial }: { initial: Outputs["list"]["get"] }) {
  const t = useTranslator();
  const listId = initial.id;
  const trpc = useTRPC();
  const router = useRouter();
  const [typed, setTyped] = useState("");
  const query = useSettled(typed, 200);
  const { data: list = initial, error } = useQuery(
    trpc.list.get.queryOptions({ listId, query }, { placeholderData: keepPreviousData }),
  );
  const api = useTRPCClient();
  const share = useMutation(trpc.list.share.mutationOptions());
  const remove = useMutation(trpc.list.delete.mutationOptions({ onSuccess: () => router.replace("/lists") }));

  return (
    <Page title={list.name} lead={describeWords(t, list)}>
      <div className="flex flex-wrap gap-2">
        <ButtonLink look="primary" href={`/?list=${listId}`}>
          {t("lists.playThisList")}
        </ButtonLink>
        <ButtonLink href={`/friends?list=${listId}`}>{t("lists.startARace")}</ButtonLink>
        <DownloadLink href={`/api/lists/download?listId=${listId}`}>{t("lists.download")}</DownloadLink>
        <ShareDialog
          thing="list"
          description={t("lists.anyoneWithTheLink")}
          path={list.shareId && `/lists/shared/${list.shareId}`}
          busy={share.isPending}
          failure={messageOf(t, share.error)}
          onChange={(shared) => share.mutate({ listId, shared })}
        />
      </div>
      <Notice>{!remove.isSuccess && messageOf(t, error)}</Notice>
      <ClassesOfList listId={listId} />
      <WordEditor list={list} onSearch={setTyped} />
      <Section title={t("lists.manage")}>
        <RenameForm
          label={t("lists.listName")}
          name={list.name}
          maxLength={60}
          rename={(name) => api.list.rename.mutate({ listId, name })}
        />
        <Notice>{messageOf(t, remove.error)}</Notice>
        <ConfirmButton
          className="self-start"
          title={t("lists.deleteThisList")}
          description={t("lists.aClassOnItCannotPlay")}
          action={t("lists.delete")}
          onConfirm={() => remove.mutate({ listId })}
        >
          {t("lists.deleteList")}
        </ConfirmButton>
      </Section>
    </Page>
  );
}
