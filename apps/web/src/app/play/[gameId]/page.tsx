import { Play } from "@/features/play/play";
import { api, orNotFound } from "@/server/api/caller";
import { withMessages } from "@/app/messages";
import { describePage } from "@/app/metadata";

export const generateMetadata = describePage((t) => ({ title: t("place.play") }));

async function Page({ params }: { params: Promise<{ gameId: string }> }) {
  const game = await (await api()).game.get(await params).catch(orNotFound);
  return <Play key={game.id} initial={game} />;
}

export default withMessages("/play/[gameId]", Page);
