import { DuelPage } from "@/features/duel/duel-page";
import { api, orNotFound } from "@/server/api/caller";
import { withMessages } from "@/app/messages";
import { describePage } from "@/app/metadata";

export const generateMetadata = describePage((t) => ({
  title: t("title.aDuel"),
  description: t("preview.eachOfYouHidesAWord"),
}));

async function Page({ params }: { params: Promise<{ duelId: string }> }) {
  const found = await (await api()).duel.get(await params).catch(orNotFound);
  return <DuelPage key={found.id} initial={found} />;
}

export default withMessages("/duel/[duelId]", Page);
