import { Profile } from "@/features/leaderboard/profile";
import { api, orNotFound } from "@/server/api/caller";

export const metadata = { title: "Player" };

export default async function Page({ params }: { params: Promise<{ playerId: string }> }) {
  return <Profile {...await (await api()).leaderboard.profile(await params).catch(orNotFound)} />;
}
