import { useMutation, useQuery } from "@tanstack/react-query";
import { usePathname } from "next/navigation";
import { Button } from "@/ui/button";
import { Select } from "@/ui/fields";
import { Form } from "@/ui/form";
import { Link } from "@/ui/link";
import { Notice } from "@/ui/notice";
import { useTranslator } from "@/ui/translator";
import { messageOf } from "@/client/failures";
import { useTRPC } from "@/client/trpc";
import { withReturnTo } from "../shell/return-to";
import { useUpload } from "./use-upload";

export function AddToList({ word, preferredId }: { word: string; preferredId?: string }) {
  const t = useTranslator();
  const trpc = useTRPC();
  const path = usePathname();
  const me = useQuery(trpc.account.me.queryOptions()).data;
  const lists = useQuery(trpc.list.mine.queryOptions()).data?.lists;
  const edit = useMutation(trpc.list.edit.mutationOptions());
  const create = useUpload();

  if (!me || !lists) return null;
  if (!me.name) {
    return (
      <Link className="link" href={withReturnTo("/sign-in", path)}>
        {t("words.signInToAddIt")}
      </Link>
    );
  }
  if (edit.isSuccess || create.isSuccess)
    return <p role="status">{t.rich("words.addedAndNowKnown", { word: () => <bdi>{word}</bdi> })}</p>;

  const newList = t("words.myWords");
  const add = (listId: string) =>
    listId
      ? edit.mutate({ listId, add: [word] })
      : create.mutate({ file: new Blob([word]), options: { name: newList } });
  return (
    <Form onSubmit={(field) => add(field("list"))} className="grid grid-cols-1 gap-2">
      <div className="flex items-end gap-2">
        <Select label={t("words.addItToAList")} name="list" defaultValue={preferredId}>
          {lists.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
          <option value="">{t("words.aNewList", { name: newList })}</option>
        </Select>
        <Button type="submit" busy={edit.isPending || create.isPending}>
          {t("words.add")}
        </Button>
      </div>
      <Notice>{messageOf(t, edit.error ?? create.error)}</Notice>
    </Form>
  );
}
