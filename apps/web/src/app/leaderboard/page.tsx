import { DIFFICULTIES } from "@jotto/engine/rules";
import { Leaderboard } from "@/features/leaderboard/leaderboard";
import { api } from "@/server/api/caller";

export const metadata = { title: "Leaderboard" };

export default async function Page({ searchParams }: { searchParams: Promise<Record<string, unknown>> }) {
  const query = await searchParams;
  const difficulty = DIFFICULTIES.find((level) => level === query.difficulty) ?? "easy";
  const board = { difficulty, period: query.period === "week" ? "week" : "all" } as const;
  const initial = await (await api()).leaderboard.get(board);
  return <Leaderboard key={difficulty + board.period} {...{ board, initial }} />;
}
