"use client";

import type { Translator } from "@jotto/messages";
import type { ReactNode } from "react";
import { LineChart } from "@/ui/charts";
import { Link } from "@/ui/link";
import { Page, Section } from "@/ui/page";
import { Table } from "@/ui/table";
import { useTranslator } from "@/ui/translator";
import { codeOf } from "@/client/failures";
import { usePreloadedQuery } from "@/client/freshness";
import { useTRPC, type Outputs } from "@/client/trpc";
import { NotFound } from "../shell/not-found";
import { ChallengeButton } from "./challenge-button";

type Player = Outputs["leaderboard"]["profile"];

const describeRank = (t: Translator, line: { provisional: boolean; rank: number; gamesLeft: number }) =>
  line.provisional
    ? t("profile.moreForARank", { count: line.gamesLeft })
    : t("profile.rank", { rank: line.rank });

const dayOf = (t: Translator, iso = "") =>
  t.format.dateTime(new Date(iso), { day: "numeric", month: "short" });

const dayCell = (t: Translator, iso: string) => (
  <span key="day" className="whitespace-nowrap">
    {dayOf(t, iso)}
  </span>
);

const LatestGames = ({ title, children }: { title: string; children: ReactNode }) => (
  <details>
    <summary className="py-2 font-semibold">{title}</summary>
    {children}
  </details>
);

function Ranked({ board }: { board: Player["boards"][number] }) {
  const t = useTranslator();
  const { difficulty, score, games, latest } = board;
  const oldestFirst = latest.toReversed();
  return (
    <Section
      title={t("profile.scoreAtLevel", { level: t(`level.${difficulty}`), score })}
      lead={`${t("profile.rankedGames", { count: games })} ${describeRank(t, board)}`}
    >
      {latest.length > 1 && (
        <LineChart
          title={t("profile.guessesGameByGame")}
          values={oldestFirst.map(({ cost }) => cost)}
          missed={oldestFirst.map(({ solved }) => !solved)}
          step={6}
          ends={[dayOf(t, oldestFirst[0]?.at), dayOf(t, latest[0]?.at)]}
        />
      )}
      <LatestGames title={t("profile.latestGames")}>
        <Table
          label={t("profile.latestGamesAtLevel", { difficulty })}
          headings={[t("profile.result"), t("profile.day")]}
          rows={latest.map(({ at, solved, cost }) => ({
            cells: [
              solved ? t("profile.solvedIn", { count: cost }) : t("profile.lostCountsAs", { cost }),
              dayCell(t, at),
            ],
          }))}
        />
      </LatestGames>
    </Section>
  );
}

function Rated({ duels }: { duels: NonNullable<Player["duels"]> }) {
  const t = useTranslator();
  const { rating, games, history, latest } = duels;
  return (
    <Section
      title={t("profile.duelRating", { rating })}
      lead={`${t("profile.ratedDuels", { count: games })} ${describeRank(t, duels)}`}
    >
      <LineChart
        title={t("profile.ratingDuelByDuel")}
        values={history.map(({ rating }) => rating)}
        step={100}
        ends={[dayOf(t, history[0]?.at), dayOf(t, history.at(-1)?.at)]}
      />
      <LatestGames title={t("profile.latestDuels")}>
        <Table
          label={t("profile.latestDuels")}
          headings={[t("profile.result"), t("leaderboard.rating"), t("profile.day")]}
          rows={latest.map(({ at, outcome, against, change }) => ({
            cells: [
              against
                ? t("profile.outcomeAgainst", { outcome: outcome ?? "drawn", name: against })
                : t(`game.outcome.${outcome ?? "drawn"}`),
              change < 0 ? `−${-change}` : `+${change}`,
              dayCell(t, at),
            ],
          }))}
        />
      </LatestGames>
    </Section>
  );
}

export function Profile({ playerId, initial }: { playerId: string; initial: Player }) {
  const t = useTranslator();
  const { data, error } = usePreloadedQuery(
    useTRPC().leaderboard.profile.queryOptions({ playerId }),
    initial,
  );
  if (codeOf(error) === "NOT_FOUND") return <NotFound />;
  const { name, joinedAt, boards, duels } = data;
  const since = t.format.dateTime(new Date(joinedAt), { month: "long", year: "numeric" });
  return (
    <Page narrow title={name} lead={t("profile.playingSince", { since })}>
      <ChallengeButton {...{ playerId, name }} />
      {boards.map((board) => (
        <Ranked key={board.difficulty} board={board} />
      ))}
      {duels && <Rated duels={duels} />}
      {boards.length === 0 && !duels && <p>{t("profile.nothingRankedYet")}</p>}
      <Link className="link justify-self-start py-1" href="/leaderboard">
        {t("profile.backToLeaderboard")}
      </Link>
    </Page>
  );
}
