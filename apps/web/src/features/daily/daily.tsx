"use client";

import { useQuery } from "@tanstack/react-query";
import { Button, ButtonLink } from "@/ui/button";
import { Link } from "@/ui/link";
import { Notice } from "@/ui/notice";
import { Page, Section } from "@/ui/page";
import { messageOf } from "@/client/failures";
import { here } from "@/client/place";
import { useTRPC, useTRPCClient } from "@/client/trpc";
import { useStart } from "@/client/use-start";
import { TilePicture } from "../board/tile-picture";
import { Streak, TimeToNextWord, useToday, type Today } from "../play/today";
import { PushOffer } from "../push/push-offer";
import { Calendar, describeTry, nameOfDay, type Days } from "./calendar";
import { RivalResults } from "./rival-results";
import { DailyTally } from "./tally";

function DayResults({ number }: { number: number }) {
  const { data, error } = useQuery(useTRPC().daily.results.queryOptions({ number, ...here() }));
  return (
    <Section title="How everyone did">
      {data && <RivalResults results={data} />}
      {data ? <DailyTally results={data} /> : <p className="text-faded">{messageOf(error) ?? "Loading…"}</p>}
    </Section>
  );
}

function Day({ number, today, days }: { number: number; today: Today; days: Days }) {
  const { start, busy, failure } = useStart("play", useTRPCClient().daily.start.mutate);
  const own = days.tries.find((one) => one.number === number);
  const over = own && own.status !== "playing";
  const isToday = number === today.number;
  const offer = isToday
    ? "The same word for everyone. One try."
    : "It does not count for your streak, or in how everyone did.";
  return (
    <Page
      narrow
      title={`Daily word #${number}`}
      lead={`${nameOfDay(number, days)}. ${own ? `${describeTry(own)}.` : offer}`}
    >
      {over ? <DayResults number={number} /> : <TilePicture rows={["?????"]} className="mx-auto text-3xl" />}
      <Section>
        {over ? (
          <ButtonLink href={`/play/${own.id}`}>See your game</ButtonLink>
        ) : (
          <Button look="primary" busy={busy} onClick={() => start({ ...here(), number })}>
            {own ? "Continue" : "Play"} {isToday ? "today’s" : "this"} word
          </Button>
        )}
        <Notice>{failure}</Notice>
        <p className="flex justify-center gap-4 text-sm">
          <Streak today={today} />
          <span>
            Next word in <TimeToNextWord today={today} />
          </span>
        </p>
        {over && today.streak > 1 && <PushOffer of="reminder" />}
        {today.unfinished
          .filter((one) => one.number !== number)
          .map(({ id, number }) => (
            <Link key={id} className="link" href={`/play/${id}`}>
              Finish daily word #{number}
            </Link>
          ))}
      </Section>
      {days.number > 1 && (
        <details open={!over}>
          <summary className="py-2 font-semibold">Other days</summary>
          <Calendar key={number} days={days} shown={Math.min(number, days.number)} />
        </details>
      )}
    </Page>
  );
}

/** `asked` names a day other than today. */
export function Daily({ asked }: { asked?: number }) {
  const { data: today, error } = useToday();
  const calendar = useQuery(
    useTRPC().daily.calendar.queryOptions(here(), {
      refetchInterval: ({ state }) => state.data?.number !== today?.number && 1000,
    }),
  );
  const days = calendar.data;
  if (!today || !days)
    return <Page narrow title="Daily word" lead={messageOf(error ?? calendar.error) ?? "Loading…"} />;
  const number = asked ?? today.number;
  const exists = number >= 1 && number <= today.number;
  if (exists || days.tries.some((one) => one.number === number)) return <Day {...{ number, today, days }} />;
  const why =
    number === today.number + 1
      ? `Daily word #${number} comes at your midnight.`
      : `There is no daily word #${number}.`;
  return (
    <Page narrow title="Daily word" lead={`${why} Today’s is #${today.number}.`}>
      <ButtonLink look="primary" href="/daily">
        Go to today’s word
      </ButtonLink>
    </Page>
  );
}
