import { ReviewPage } from "@/features/review/review-page";
import { api, orNotFound } from "@/server/api/caller";
import { withMessages } from "@/app/messages";
import { describePage } from "@/app/metadata";

export const generateMetadata = describePage((t) => ({ title: t("common.review") }));

async function Page({ params }: { params: Promise<{ gameId: string }> }) {
  const game = await (await api()).game.get(await params).catch(orNotFound);
  return <ReviewPage key={game.id} initial={game} />;
}

export default withMessages("/review/[gameId]", Page);
