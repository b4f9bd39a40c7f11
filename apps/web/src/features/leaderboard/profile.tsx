"use client";

import { Link } from "@/ui/link";
import { Page, Section } from "@/ui/page";
import { Table } from "@/ui/table";
import { codeOf } from "../api/failures";
import { useFromPage } from "../api/freshness";
import { useTRPC, type Outputs } from "../api/trpc";
import { DIFFICULTY_NAMES } from "../play/vocabulary";
import { NotFound } from "../shell/not-found";

export function Profile({
  playerId,
  initial,
}: {
  playerId: string;
  initial: Outputs["leaderboard"]["profile"];
}) {
  const { data, error } = useFromPage(useTRPC().leaderboard.profile.queryOptions({ playerId }), initial);
  if (codeOf(error) === "NOT_FOUND") return <NotFound />;
  const { name, joinedAt, boards } = data;
  const since = new Date(joinedAt).toLocaleDateString("en", {
    month: "long",
    year: "numeric",
    timeZone: "UTC",
  });
  return (
    <Page narrow title={name} lead={`Playing since ${since}.`}>
      <Section>
        {boards.length === 0 ? (
          <p>No ranked games yet.</p>
        ) : (
          <Table
            label="Ranks"
            headings={["Board", "Rank", "Score", "Games"]}
            rows={boards.map(({ difficulty, provisional, rank, score, games }) => ({
              cells: [
                `${DIFFICULTY_NAMES[difficulty]}${provisional ? ", provisional" : ""}`,
                rank,
                score.toFixed(2),
                games,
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
