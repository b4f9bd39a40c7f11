import { DIFFICULTIES } from "@jotto/engine/rules";
import { DuelRatings, Leaderboard } from "@/features/leaderboard/leaderboard";
import { api } from "@/server/api/caller";
import { withMessages } from "@/app/messages";
import { describePage } from "@/app/metadata";

export const generateMetadata = describePage((t) => ({ title: t("title.leaderboard") }));

async function Page({ searchParams }: { searchParams: Promise<Record<string, unknown>> }) {
  const query = await searchParams;
  const { duel, leaderboard } = await api();
  const asked = query.board === "duels" ? "duels" : DIFFICULTIES.find((level) => level === query.difficulty);
  const difficulty = asked ?? (query.period ? "easy" : await leaderboard.mine());
  if (difficulty === "duels") return <DuelRatings initial={await duel.ratings()} />;
  const choice = { difficulty, period: query.period === "week" ? "week" : "all" } as const;
  return (
    <Leaderboard key={difficulty + choice.period} choice={choice} initial={await leaderboard.get(choice)} />
  );
}

export default withMessages("/leaderboard", Page);
