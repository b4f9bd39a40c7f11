import { DuelPage } from "@/features/duel/duel-page";
import { api, orNotFound } from "@/server/api/caller";
import { preview } from "@/app/preview";
import { withMessages } from "@/app/messages";

export const metadata = preview("A duel", "Each of you hides a word. Who finds the other’s first?");

async function Page({ params }: { params: Promise<{ duelId: string }> }) {
  const found = await (await api()).duel.get(await params).catch(orNotFound);
  return <DuelPage key={found.id} initial={found} />;
}

export default withMessages("/duel/[duelId]", Page);
