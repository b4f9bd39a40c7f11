import { Profile } from "@/features/leaderboard/profile";
import { api, orNotFound } from "@/server/api/caller";
import { withMessages } from "@/app/messages";
import { describePage } from "@/app/metadata";

export const generateMetadata = describePage((t) => ({ title: t("title.player") }));

async function Page({ params }: { params: Promise<{ playerId: string }> }) {
  const { playerId } = await params;
  const initial = await (await api()).leaderboard.profile({ playerId }).catch(orNotFound);
  return <Profile key={playerId} {...{ playerId, initial }} />;
}

export default withMessages("/players/[playerId]", Page);
