import { ListPage } from "@/features/lists/list-page";
import { api, orNotFound, requireSignIn } from "@/server/api/caller";
import { withMessages } from "@/app/messages";
import { describePage } from "@/app/metadata";

export const generateMetadata = describePage((t) => ({ title: t("title.wordList") }));

async function Page({ params }: { params: Promise<{ listId: string }> }) {
  const { listId } = await params;
  await requireSignIn(`/lists/${listId}`);
  return <ListPage initial={await (await api()).list.get({ listId }).catch(orNotFound)} />;
}

export default withMessages("/lists/[listId]", Page);
