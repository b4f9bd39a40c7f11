"use client";

import type { ReactNode } from "react";
import { LineChart } from "@/ui/charts";
import { Link } from "@/ui/link";
import { Page, Section } from "@/ui/page";
import { guesses, plural } from "@/ui/plural";
import { Table } from "@/ui/table";
import { codeOf } from "@/client/failures";
import { useFromPage } from "@/client/freshness";
import { useTRPC, type Outputs } from "@/client/trpc";
import { DIFFICULTY_NAMES, OUTCOME_NAMES } from "../play/vocabulary";
import { NotFound } from "../shell/not-found";
import { ChallengeButton } from "./challenge-button";

type Player = Outputs["leaderboard"]["profile"];

const describeRank = (line: { provisional: boolean; rank: number; gamesLeft: number }) =>
  line.provisional ? `${line.gamesLeft} more for a rank` : `Rank ${line.rank}`;

const dayOf = (iso = "") =>
  new Date(iso).toLocaleDateString("en", { day: "numeric", month: "short", timeZone: "UTC" });

const LatestGames = ({ title, children }: { title: string; children: ReactNode }) => (
  <details>
    <summary className="py-2 font-semibold">{title}</summary>
    {children}
  </details>
);

function Ranked({ board }: { board: Player["boards"][number] }) {
  const { difficulty, score, games, latest } = board;
  const oldestFirst = latest.toReversed();
  return (
    <Section
      title={`${DIFFICULTY_NAMES[difficulty]} score: ${score.toFixed(2)}`}
      lead={`${plural(games, "ranked game")}. ${describeRank(board)}.`}
    >
      {latest.length > 1 && (
        <LineChart
          title="Guesses, game by game. Fewer is better."
          values={oldestFirst.map(({ cost }) => cost)}
          missed={oldestFirst.map(({ solved }) => !solved)}
          step={6}
          ends={[dayOf(oldestFirst[0]?.at), dayOf(latest[0]?.at)]}
        />
      )}
      <LatestGames title="Latest games">
        <Table
          label={`Latest ${difficulty} games`}
          headings={["Result", "Day"]}
          rows={latest.map(({ at, solved, cost }) => ({
            cells: [
              solved ? `Solved in ${guesses(cost)}` : `Lost, which counts as ${cost}`,
              <span key="day" className="whitespace-nowrap">
                {dayOf(at)}
              </span>,
            ],
          }))}
        />
      </LatestGames>
    </Section>
  );
}

function Rated({ duels }: { duels: NonNullable<Player["duels"]> }) {
  const { rating, games, history, latest } = duels;
  return (
    <Section
      title={`Duel rating: ${rating}`}
      lead={`${plural(games, "rated duel")}. ${describeRank(duels)}.`}
    >
      <LineChart
        title="Rating, duel by duel"
        values={history.map(({ rating }) => rating)}
        step={100}
        ends={[dayOf(history[0]?.at), dayOf(history.at(-1)?.at)]}
      />
      <LatestGames title="Latest duels">
        <Table
          label="Latest duels"
          headings={["Result", "Rating", "Day"]}
          rows={latest.map(({ at, outcome, against, change }) => ({
            cells: [
              OUTCOME_NAMES[outcome ?? "drawn"] + (against ? ` against ${against}` : ""),
              change < 0 ? `−${-change}` : `+${change}`,
              <span key="day" className="whitespace-nowrap">
                {dayOf(at)}
              </span>,
            ],
          }))}
        />
      </LatestGames>
    </Section>
  );
}

export function Profile({ playerId, initial }: { playerId: string; initial: Player }) {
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
      <ChallengeButton {...{ playerId, name }} />
      {boards.map((board) => (
        <Ranked key={board.difficulty} board={board} />
      ))}
      {duels && <Rated duels={duels} />}
      {boards.length === 0 && !duels && <p>No ranked games or rated duels yet.</p>}
      <Link className="link justify-self-start py-1" href="/leaderboard">
        Back to the leaderboard
      </Link>
    </Page>
  );
}
