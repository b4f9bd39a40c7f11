import { Profile } from "@/features/leaderboard/profile";
import { api, orNotFound } from "@/server/api/caller";

export const metadata = { title: "Player" };

export default async function Page({ params }: { params: Promise<{ playerId: string }> }) {
  const { playerId } = await params;
  const initial = await (await api()).leaderboard.profile({ playerId }).catch(orNotFound);
  return <Profile key={playerId} {...{ playerId, initial }} />;
}
