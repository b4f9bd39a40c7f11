import { Friends } from "@/features/friends/friends";
import { api } from "@/server/api/caller";
import { withMessages } from "@/app/messages";
import { describePage } from "@/app/metadata";

export const generateMetadata = describePage((t) => ({ title: t("place.together") }));

async function Page({ searchParams }: { searchParams: Promise<{ list?: string }> }) {
  const { challenge, duel, list, rival } = await api();
  const [challenges, rivals, duels, mine, ready, { list: linkedId }] = await Promise.all([
    challenge.mine(),
    rival.list(),
    duel.inProgress(),
    list.mine(),
    list.starters(),
    searchParams,
  ]);
  const lists = [...mine.lists, ...ready.filter(({ id }) => id === linkedId)];
  return <Friends {...{ challenges, rivals, duels, lists }} />;
}

export default withMessages("/friends", Page);
