import { useMutation, useQuery } from "@tanstack/react-query";
import { Button, ButtonLink } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
import { messageOf } from "@/client/failures";
import { useTRPC } from "@/client/trpc";
import type { WordList } from "../words/word-list";
import type { Grid } from "./class";
import { listIn, ListSettings, useListSettings, type Offer } from "./list-settings";

interface Props {
  grid: Grid;
  onClose: () => void;
}

function ListForm({ grid, offer, first, onClose }: Props & { offer: Offer; first: WordList }) {
  const words = useListSettings(offer, first, { ...grid.settings, listId: grid.listId });
  const set = useMutation(useTRPC().class.setList.mutationOptions());
  const isNew = words.list.id !== grid.listId;
  return (
    <Form onSubmit={() => set.mutate({ ...words.choice, classId: grid.id }, { onSuccess: onClose })}>
      <ListSettings {...words} />
      <p className="text-sm text-faded">
        {isNew
          ? "The grid starts afresh, unless the class had this list in the last six days. The code, the pupils and the earlier results stay."
          : "The results stay. A game that has begun keeps its rules."}
      </p>
      <Button type="submit" look="primary" busy={set.isPending}>
        {isNew ? "Set this list" : "Save"}
      </Button>
      <Notice>{messageOf(set.error)}</Notice>
    </Form>
  );
}

export function SetList({ offeredId, ...props }: Props & { offeredId: string | null }) {
  const trpc = useTRPC();
  const mine = useQuery(trpc.list.mine.queryOptions());
  const ready = useQuery(trpc.list.starters.queryOptions(undefined, { staleTime: "static" }));
  const offer = mine.isFetchedAfterMount &&
    mine.data &&
    ready.data && { own: mine.data.lists, ready: ready.data };
  const first = offer && listIn(offer, offeredId ?? props.grid.listId);
  return (
    <Dialog open onClose={props.onClose} title="The class’s list">
      <Notice>{messageOf(mine.error ?? ready.error)}</Notice>
      {offer && first && <ListForm {...props} {...{ offer, first }} />}
      <ButtonLink look="quiet" href="/lists/new">
        Add a new list
      </ButtonLink>
    </Dialog>
  );
}
