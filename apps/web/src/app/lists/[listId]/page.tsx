import { ListPage } from "@/features/lists/list-page";
import { api, orNotFound, requireSignIn } from "@/server/api/caller";

export const metadata = { title: "Word list" };

export default async function Page({ params }: { params: Promise<{ listId: string }> }) {
  const { listId } = await params;
  await requireSignIn(`/lists/${listId}`);
  return <ListPage initial={await (await api()).list.get({ listId }).catch(orNotFound)} />;
}
