import { boardNamedBy, Leaderboard } from "@/features/leaderboard/leaderboard";
import { api } from "@/server/api/caller";

export const metadata = { title: "Leaderboard" };

export default async function Page({ searchParams }: { searchParams: Promise<Record<string, unknown>> }) {
  const board = boardNamedBy(await searchParams);
  return <Leaderboard {...board} {...await (await api()).leaderboard.get(board)} />;
}
