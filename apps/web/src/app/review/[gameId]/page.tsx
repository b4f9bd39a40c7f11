import { ReviewPage } from "@/features/review/review-page";
import { api, orNotFound } from "@/server/api/caller";

export const metadata = { title: "Review" };

export default async function Page({ params }: { params: Promise<{ gameId: string }> }) {
  const game = await (await api()).game.get(await params).catch(orNotFound);
  return <ReviewPage key={game.id} initial={game} />;
}
