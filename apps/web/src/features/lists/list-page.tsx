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
import { useSettled } from "@/ui/use-settled";
import { RenameForm } from "../account/rename-form";
import { messageOf } from "@/client/failures";
import { useTRPC, useTRPCClient, type Outputs } from "@/client/trpc";
import { ClassesOfList } from "../classes/my-classes";
import { describeWords } from "../words/word-list";
import { WordEditor } from "./word-editor";

export function ListPage({ initial }: { initial: Outputs["list"]["get"] }) {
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
    <Page title={list.name} lead={describeWords(list)}>
      <div className="flex flex-wrap gap-2">
        <ButtonLink look="primary" href={`/?list=${listId}`}>
          Play this list
        </ButtonLink>
        <ButtonLink href={`/friends?list=${listId}`}>Start a race</ButtonLink>
        <DownloadLink href={`/api/lists/download?listId=${listId}`}>Download</DownloadLink>
        <ShareDialog
          thing="list"
          description="Anyone with the link can see its words and take a copy, which is then their own. They see neither your name nor your classes."
          path={list.shareId && `/lists/shared/${list.shareId}`}
          busy={share.isPending}
          failure={messageOf(share.error)}
          onChange={(shared) => share.mutate({ listId, shared })}
        />
      </div>
      <Notice>{!remove.isSuccess && messageOf(error)}</Notice>
      <ClassesOfList listId={listId} />
      <WordEditor list={list} onSearch={setTyped} />
      <Section title="Manage">
        <RenameForm
          label="List name"
          name={list.name}
          maxLength={60}
          rename={(name) => api.list.rename.mutate({ listId, name })}
        />
        <Notice>{messageOf(remove.error)}</Notice>
        <ConfirmButton
          className="self-start"
          title="Delete this list?"
          description="A class that is on it cannot play until you set another list. Games played with it stay, and so do your classes’ results."
          action="Delete"
          onConfirm={() => remove.mutate({ listId })}
        >
          Delete list
        </ConfirmButton>
      </Section>
    </Page>
  );
}
