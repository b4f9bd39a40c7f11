"use client";

import { LineChart } from "@/ui/charts";
import { Link } from "@/ui/link";
import { Page, Section } from "@/ui/page";
import { plural } from "@/ui/plural";
import { Table } from "@/ui/table";
import { codeOf } from "@/client/failures";
import { useFromPage } from "@/client/freshness";
import { useTRPC, type Outputs } from "@/client/trpc";
import { DIFFICULTY_NAMES } from "../play/vocabulary";
import { NotFound } from "../shell/not-found";

const describeRank = ({
  provisional,
  rank,
  gamesLeft,
}: {
  provisional: boolean;
  rank: number;
  gamesLeft: number;
}) => (provisional ? <span className="text-sm whitespace-nowrap text-faded">{gamesLeft} to go</span> : rank);

export function Profile({
  playerId,
  initial,
}: {
  playerId: string;
  initial: Outputs["leaderboard"]["profile"];
}) {
  const { data, error } = useFromPage(useTRPC().leaderboard.profile.queryOptions({ playerId }), initial);
  if (codeOf(error) === "NOT_FOUND") return <NotFound />;
  const { name, joinedAt, boards, duels } = data;
  const since = new Date(joinedAt).toLocaleDateString("en", {
    month: "long",
    year: "numeric",
    timeZone: "UTC",
  });
  return (
    <Page narrow title={name} lead={`Playing since ${since}.`}>
      {duels && (
        <Section
          title={`Duel rating: ${duels.rating}`}
          lead={`${plural(duels.games, "rated duel")}. ${duels.provisional ? `${duels.gamesLeft} more for a rank` : `Rank ${duels.rank}`}.`}
        >
          <LineChart
            title="Rating, duel by duel"
            values={duels.history.map(({ rating }) => rating)}
            step={100}
            ends={[duels.history[0], duels.history.at(-1)].map((point) => point?.at.slice(0, 10) ?? "")}
          />
        </Section>
      )}
      <Section>
        {boards.length === 0 ? (
          <p>No ranked games yet.</p>
        ) : (
          <Table
            label="Ranks"
            headings={["Board", "Rank", "Score", "Games"]}
            rows={boards.map((line) => ({
              cells: [
                DIFFICULTY_NAMES[line.difficulty],
                describeRank(line),
                line.score.toFixed(2),
                line.games,
              ],
            }))}
          />
        )}
      </Section>
      <Link className="link justify-self-start py-1" href="/leaderboard">
        Back to the leaderboard
      </Link>
    </Page>
  );
}
