"use client";

import type { Translator } from "@jotto/messages";
import { useQuery } from "@tanstack/react-query";
import { useSearchParams } from "next/navigation";
import { useState } from "react";
import { CardButton, CardLink } from "@/ui/card";
import { Dialog } from "@/ui/dialog";
import { LocalTime } from "@/ui/local-time";
import { Page, Section } from "@/ui/page";
import { RowLink, Rows } from "@/ui/row-link";
import { useTranslator } from "@/ui/translator";
import { usePreloadedQuery } from "@/client/freshness";
import { useTRPC, type Outputs } from "@/client/trpc";
import { TilePicture, WordPicture } from "../board/tile-picture";
import { NewChallenge } from "../challenge/new-challenge";
import { DuelRow } from "../duel/duel-row";
import { duelWith, Rivals } from "../duel/rivals";
import { CodeForm } from "../race/code-form";
import { NewRace } from "../race/new-race";
import { RaceRow } from "../race/race-row";
import { TableCard } from "../table/table-card";
import type { WordList } from "../words/word-list";

interface Props {
  challenges: Outputs["challenge"]["mine"];
  rivals: Outputs["rival"]["list"];
  duels: Outputs["duel"]["inProgress"];
  lists: WordList[];
}

const matchCards = (t: Translator) => ({
  race: { title: t("together.startARace"), note: t("together.huntTheSameWord") },
  challenge: { title: t("together.sendAChallenge"), note: t("together.pickAWordForFriends") },
});

type MatchKind = keyof ReturnType<typeof matchCards>;

const picture = (name: MatchKind | "duel") => <WordPicture name={name} className="text-[0.85em]" />;

export function Friends({ lists, ...initial }: Props) {
  const t = useTranslator();
  const trpc = useTRPC();
  const { data: challenges } = usePreloadedQuery(trpc.challenge.mine.queryOptions(), initial.challenges);
  const { data: rivals } = usePreloadedQuery(trpc.rival.list.queryOptions(), initial.rivals);
  const { data: inProgress } = usePreloadedQuery(trpc.duel.inProgress.queryOptions(), initial.duels);
  const duels = inProgress.filter((duel) => !rivals.some((rival) => duelWith(rival, inProgress) === duel));
  const { data: races = [] } = useQuery(trpc.race.mine.queryOptions());
  const live = races.filter(({ status, hosting }) => hosting || status !== "finished");
  const fromList = useSearchParams().has("list");
  const [kind, setKind] = useState<MatchKind | null>(fromList ? "race" : null);
  const cards = matchCards(t);
  const card = (name: MatchKind) => (
    <CardButton upright picture={picture(name)} {...cards[name]} onClick={() => setKind(name)} />
  );
  return (
    <Page title={t("together.together")}>
      <Rivals rivals={rivals} duels={inProgress} />
      {live.length + duels.length > 0 && (
        <Section title={t("together.yourDuelsAndRaces")}>
          <Rows>
            {live.map((race) => (
              <RaceRow key={race.id} race={race} />
            ))}
            {duels.map((duel) => (
              <DuelRow key={duel.id} duel={duel} />
            ))}
          </Rows>
        </Section>
      )}
      <div className="grid grid-cols-2 gap-2 sm:gap-4">
        <div className="col-span-2">
          <TableCard />
        </div>
        <CardLink
          upright
          href="/duel"
          picture={picture("duel")}
          title={t("duel.duel")}
          note={t("duel.youEachHideAWord")}
        />
        {card("race")}
        {card("challenge")}
        <CardLink
          upright
          href="/leaderboard"
          picture={<TilePicture rows={["_★_", "★★★"]} className="text-[0.85em]" />}
          title={t("together.leaderboard")}
          note={t("together.fewestGuessesBestDuellists")}
        />
      </div>
      <div className="w-full max-w-sm justify-self-center">
        <CodeForm />
      </div>
      {kind && (
        <Dialog open onClose={() => setKind(null)} title={cards[kind].title} description={cards[kind].note}>
          {kind === "race" ? <NewRace {...{ lists, fromList }} /> : <NewChallenge />}
        </Dialog>
      )}
      {challenges.length > 0 && (
        <Section title={t("together.yourChallenges")}>
          <Rows>
            {challenges.map(({ id, word, createdAt }) => (
              <RowLink
                key={id}
                href={`/challenge/${id}`}
                title={word}
                note={<LocalTime iso={createdAt} />}
                aside={t("challenge.results")}
              />
            ))}
          </Rows>
        </Section>
      )}
    </Page>
  );
}
