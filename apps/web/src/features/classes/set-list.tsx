import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Button, ButtonLink } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
import { useTranslator } from "@/ui/translator";
import { messageOf } from "@/client/failures";
import { useTRPC } from "@/client/trpc";
import type { WordList } from "../words/word-list";
import type { Grid } from "./class";
import { listIn, ListSettings, useListSettings, type Offer } from "./list-settings";
import { PupilsLocale } from "./pupils-locale";

interface Props {
  grid: Grid;
  onClose: () => void;
}

function ListForm({ grid, offer, first, onClose }: Props & { offer: Offer; first: WordList }) {
  const t = useTranslator();
  const words = useListSettings(offer, first, { ...grid.settings, listId: grid.listId });
  const [locale, setLocale] = useState(grid.locale);
  const set = useMutation(useTRPC().class.setList.mutationOptions());
  const isNew = words.list.id !== grid.listId;
  return (
    <Form onSubmit={() => set.mutate({ ...words.choice, locale, classId: grid.id }, { onSuccess: onClose })}>
      <ListSettings {...words} />
      <PupilsLocale value={locale} onChange={setLocale} />
      <p className="text-sm text-faded">
        {isNew ? t("class.gridStartsAfresh") : t("class.begunGamesKeepRules")}
      </p>
      <Button type="submit" look="primary" busy={set.isPending}>
        {isNew ? t("class.setThisList") : t("class.save")}
      </Button>
      <Notice>{messageOf(t, set.error)}</Notice>
    </Form>
  );
}

export function SetList({ offeredId, ...props }: Props & { offeredId: string | null }) {
  const t = useTranslator();
  const trpc = useTRPC();
  const mine = useQuery(trpc.list.mine.queryOptions());
  const ready = useQuery(trpc.list.starters.queryOptions(undefined, { staleTime: "static" }));
  const offer = mine.isFetchedAfterMount &&
    mine.data &&
    ready.data && { own: mine.data.lists, ready: ready.data };
  const first = offer && listIn(offer, offeredId ?? props.grid.listId);
  return (
    <Dialog open onClose={props.onClose} title={t("class.itsList")}>
      <Notice>{messageOf(t, mine.error ?? ready.error)}</Notice>
      {offer && first && <ListForm {...props} {...{ offer, first }} />}
      <ButtonLink look="quiet" href="/lists/new">
        {t("class.addANewList")}
      </ButtonLink>
    </Dialog>
  );
}
