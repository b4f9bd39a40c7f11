"use client";

import { useQueryClient } from "@tanstack/react-query";
import { Button, ButtonLink } from "@/ui/button";
import { Link } from "@/ui/link";
import { Notice } from "@/ui/notice";
import { Section } from "@/ui/page";
import { plural } from "@/ui/plural";
import { RowButton, RowLink, Rows } from "@/ui/row-link";
import { useFromPage } from "../api/freshness";
import { useTRPC, useTRPCClient, type Outputs } from "../api/trpc";
import { useStart } from "../api/use-start";
import { describeStanding } from "../play/vocabulary";
import { Countdown } from "./countdown";

export type Today = Outputs["daily"]["today"];

export const useToday = (initial: Today): Today =>
  useFromPage(useTRPC().daily.today.queryOptions(), initial).data;

const useStartToday = () => useStart("play", useTRPCClient().daily.start.mutate);

const isOpen = ({ game }: Today) => !game || game.status === "playing";

const describeToday = ({ game, streak }: Today) =>
  (game ? `${describeStanding(game)}.` : "The same word for everyone. One try.") +
  (streak > 0 ? ` Streak: ${plural(streak, "day")}.` : "");

/** For the home page: one tap plays it, or shows how everyone did. */
export function TodayRow({ initial }: { initial: Today }) {
  const today = useToday(initial);
  const { start, failure } = useStartToday();
  const row = { title: `Daily word #${today.number}`, note: describeToday(today) };
  return (
    <>
      <Rows>
        {isOpen(today) ? (
          <RowButton {...row} aside="Play" onClick={() => start()} />
        ) : (
          <RowLink {...row} aside="Results" href="/daily" />
        )}
      </Rows>
      <Notice>{failure}</Notice>
    </>
  );
}

export function TodaySection({ today }: { today: Today }) {
  const [trpc, queries] = [useTRPC(), useQueryClient()];
  const { nextAt, game, unfinished } = today;
  const { start, busy, failure } = useStartToday();
  return (
    <Section>
      {game && !isOpen(today) ? (
        <ButtonLink href={`/review/${game.id}`}>Review your game</ButtonLink>
      ) : (
        <Button look="primary" busy={busy} onClick={() => start()}>
          {game ? "Continue today’s word" : "Play today’s word"}
        </Button>
      )}
      <Notice>{failure}</Notice>
      <p className="text-sm text-faded">
        {describeToday(today)}{" "}
        <Countdown
          until={nextAt}
          onReached={() => void queries.invalidateQueries(trpc.daily.today.queryFilter())}
        />
      </p>
      {unfinished.map(({ id, number }) => (
        <Link key={id} className="link" href={`/play/${id}`}>
          Finish daily word #{number}
        </Link>
      ))}
    </Section>
  );
}
