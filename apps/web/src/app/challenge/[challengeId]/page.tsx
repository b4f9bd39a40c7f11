import { Challenge } from "@/features/challenge/challenge";
import { api, orNotFound } from "@/server/api/caller";
import { withMessages } from "@/app/messages";
import { describePage } from "@/app/metadata";

export const generateMetadata = describePage((t) => ({
  title: t("title.aChallenge"),
  description: t("preview.aFriendHasPickedAWord"),
}));

async function Page({ params }: { params: Promise<{ challengeId: string }> }) {
  const found = await (await api()).challenge.get(await params).catch(orNotFound);
  return <Challenge initial={found} />;
}

export default withMessages("/challenge/[challengeId]", Page);
