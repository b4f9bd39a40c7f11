"use client";

import type { Language } from "@jotto/words/languages";
import { useQuery } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { Button, ButtonLink } from "@/ui/button";
import { Link } from "@/ui/link";
import { Notice } from "@/ui/notice";
import { Page, Section } from "@/ui/page";
import { messageOf } from "@/client/failures";
import { here } from "@/client/place";
import { useTRPC, useTRPCClient } from "@/client/trpc";
import { useStart } from "@/client/use-start";
import { dailyPathOf } from "../play/daily-path";
import { TilePicture } from "../board/tile-picture";
import { Streak, TimeToNextWord, useToday, type Today } from "../play/today";
import { PushOffer } from "../push/push-offer";
import { useWordLanguage } from "../shell/viewer";
import { LanguageChoice } from "../words/languages";
import { nameIfNotEnglish } from "../words/word-list";
import { Calendar, describeTry, nameOfDay, type Days } from "./calendar";
import { RivalResults } from "./rival-results";
import { DailyTally } from "./tally";

function DayResults({ number, language }: { number: number; language: Language }) {
  const { data, error } = useQuery(useTRPC().daily.results.queryOptions({ number, language, ...here() }));
  return (
    <Section title="How everyone did">
      {data && <RivalResults results={data} />}
      {data ? <DailyTally results={data} /> : <p className="text-faded">{messageOf(error) ?? "Loading…"}</p>}
    </Section>
  );
}

function Day({
  number,
  language,
  today,
  days,
}: {
  number: number;
  language: Language;
  today: Today;
  days: Days;
}) {
  const router = useRouter();
  const name = nameIfNotEnglish(language);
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
      title={`Daily word #${number}${name ? ` in ${name}` : ""}`}
      lead={`${nameOfDay(number, days)}. ${own ? `${describeTry(own)}.` : offer}`}
    >
      {over ? (
        <DayResults {...{ number, language }} />
      ) : (
        <TilePicture rows={["?????"]} className="mx-auto text-3xl" />
      )}
      <Section>
        {over ? (
          <ButtonLink href={`/play/${own.id}`}>See your game</ButtonLink>
        ) : (
          <Button look="primary" busy={busy} onClick={() => start({ ...here(), number, language })}>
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
          <Calendar key={number} {...{ days, language }} shown={Math.min(number, days.number)} />
        </details>
      )}
      <LanguageChoice
        label="Each language has its own word and streak"
        value={language}
        onChange={(other) => router.replace(dailyPathOf(other, isToday ? null : number))}
      />
    </Page>
  );
}

/** `asked` names a day other than today. With no language, it is the player's own. */
export function Daily({ asked, ...address }: { asked?: number; language?: Language }) {
  const own = useWordLanguage();
  const language = address.language ?? own;
  const { data: today, error } = useToday(language);
  const calendar = useQuery(
    useTRPC().daily.calendar.queryOptions(
      { ...here(), language },
      {
        refetchInterval: ({ state }) => state.data?.number !== today?.number && 1000,
      },
    ),
  );
  const days = calendar.data;
  if (!today || !days)
    return <Page narrow title="Daily word" lead={messageOf(error ?? calendar.error) ?? "Loading…"} />;
  const number = asked ?? today.number;
  const exists = number >= 1 && number <= today.number;
  if (exists || days.tries.some((one) => one.number === number))
    return <Day {...{ number, language, today, days }} />;
  const why =
    number === today.number + 1
      ? `Daily word #${number} comes at your midnight.`
      : `There is no daily word #${number}.`;
  return (
    <Page narrow title="Daily word" lead={`${why} Today’s is #${today.number}.`}>
      <ButtonLink look="primary" href={dailyPathOf(language)}>
        Go to today’s word
      </ButtonLink>
    </Page>
  );
}
