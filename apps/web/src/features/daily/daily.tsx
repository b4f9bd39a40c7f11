"use client";

import type { Language } from "@jotto/words/languages";
import { useQuery } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { Button, ButtonLink } from "@/ui/button";
import { Link } from "@/ui/link";
import { Notice } from "@/ui/notice";
import { Page, Section } from "@/ui/page";
import { useTranslator } from "@/ui/translator";
import { messageOf } from "@/client/failures";
import { localZone } from "@/client/time-zone";
import { useTRPC, useTRPCClient } from "@/client/trpc";
import { useStart } from "@/client/use-start";
import { dailyPathOf } from "../play/daily-path";
import { TilePicture } from "../board/tile-picture";
import { Streak, TimeToNextWord, useToday, type Today } from "../play/today";
import { PushOffer } from "../push/push-offer";
import { useWordLanguage } from "../shell/viewer";
import { LanguageChoice } from "../words/languages";
import { nameIfForeign } from "../words/word-list";
import { Calendar, describeTry, nameOfDay, type Days } from "./calendar";
import { RivalResults } from "./rival-results";
import { DailyTally } from "./tally";

function DayResults({ number, language }: { number: number; language: Language }) {
  const t = useTranslator();
  const { data, error } = useQuery(
    useTRPC().daily.results.queryOptions({ number, language, ...localZone() }),
  );
  return (
    <Section title={t("daily.howEveryoneDid")}>
      {data && <RivalResults results={data} />}
      {data ? (
        <DailyTally results={data} />
      ) : (
        <p className="text-faded">{messageOf(t, error) ?? t("daily.loading")}</p>
      )}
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
  const t = useTranslator();
  const router = useRouter();
  const name = nameIfForeign(t, language);
  const { start, busy, failure } = useStart("play", useTRPCClient().daily.start.mutate);
  const own = days.tries.find((one) => one.number === number);
  const over = own && own.status !== "playing";
  const isToday = number === today.number;
  const offer = t(isToday ? "daily.sameWordForEveryone" : "daily.doesNotCount");
  const play = t(isToday ? "daily.playTodaysWord" : "daily.playThisWord");
  const goOn = t(isToday ? "daily.continueTodaysWord" : "daily.continueThisWord");
  return (
    <Page
      narrow
      title={
        name
          ? t("daily.numberedInLanguage", { number, language: name })
          : t("game.dailyWordNumber", { number })
      }
      lead={`${t("daily.itsDate", { day: nameOfDay(t, number, days) })} ${own ? `${describeTry(t, own)}.` : offer}`}
    >
      {over ? (
        <DayResults {...{ number, language }} />
      ) : (
        <TilePicture rows={["?????"]} className="mx-auto text-3xl" />
      )}
      <Section>
        {over ? (
          <ButtonLink href={`/play/${own.id}`}>{t("daily.seeYourGame")}</ButtonLink>
        ) : (
          <Button look="primary" busy={busy} onClick={() => start({ ...localZone(), number, language })}>
            {own ? goOn : play}
          </Button>
        )}
        <Notice>{failure}</Notice>
        <p className="flex justify-center gap-4 text-sm">
          <Streak today={today} />
          <span>{t.rich("ending.nextWordIn", { time: () => <TimeToNextWord today={today} /> })}</span>
        </p>
        {over && today.streak > 1 && <PushOffer of="reminder" />}
        {today.unfinished
          .filter((one) => one.number !== number)
          .map(({ id, number }) => (
            <Link key={id} className="link" href={`/play/${id}`}>
              {t("daily.finishNumber", { number })}
            </Link>
          ))}
      </Section>
      {days.number > 1 && (
        <details open={!over}>
          <summary className="py-2 font-semibold">{t("daily.otherDays")}</summary>
          <Calendar key={number} {...{ days, language }} shown={Math.min(number, days.number)} />
        </details>
      )}
      <LanguageChoice
        label={t("daily.eachLanguageHasItsOwn")}
        value={language}
        onChange={(other) => router.replace(dailyPathOf(other, isToday ? null : number))}
      />
    </Page>
  );
}

/** `asked` names a day other than today. With no language, it is the player's own. */
export function Daily({ asked, ...address }: { asked?: number; language?: Language }) {
  const t = useTranslator();
  const own = useWordLanguage();
  const language = address.language ?? own;
  const { data: today, error } = useToday(language);
  const calendar = useQuery(
    useTRPC().daily.calendar.queryOptions(
      { ...localZone(), language },
      {
        refetchInterval: ({ state }) => state.data?.number !== today?.number && 1000,
      },
    ),
  );
  const days = calendar.data;
  if (!today || !days)
    return (
      <Page
        narrow
        title={t("common.dailyWord")}
        lead={messageOf(t, error ?? calendar.error) ?? t("daily.loading")}
      />
    );
  const number = asked ?? today.number;
  const exists = number >= 1 && number <= today.number;
  if (exists || days.tries.some((one) => one.number === number))
    return <Day {...{ number, language, today, days }} />;
  const why =
    number === today.number + 1
      ? t("daily.comesAtMidnight", { number })
      : t("daily.noSuchNumber", { number });
  return (
    <Page
      narrow
      title={t("common.dailyWord")}
      lead={`${why} ${t("daily.todaysIsNumber", { number: today.number })}`}
    >
      <ButtonLink look="primary" href={dailyPathOf(language)}>
        {t("daily.goToTodaysWord")}
      </ButtonLink>
    </Page>
  );
}
