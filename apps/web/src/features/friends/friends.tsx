"use client";

import { useQuery } from "@tanstack/react-query";
import { useSearchParams } from "next/navigation";
import { useState } from "react";
import { CardButton, CardLink } from "@/ui/card";
import { Dialog } from "@/ui/dialog";
import { LocalTime } from "@/ui/local-time";
import { Page, Section } from "@/ui/page";
import { RowLink, Rows } from "@/ui/row-link";
import { useFromPage } from "@/client/freshness";
import { useTRPC, type Outputs } from "@/client/trpc";
import { TilePicture } from "../board/tile-picture";
import { NewChallenge } from "../challenge/new-challenge";
import { DuelRow } from "../duel/duel-row";
import { duelWith, Rivals } from "../duel/rivals";
import { CodeForm } from "../race/join";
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

const MATCH_KINDS = {
  race: { title: "Start a race", note: "Up to 100 people hunt the same word at once." },
  challenge: { title: "Send a challenge", note: "Pick a word for your friends to find." },
};

type MatchKind = keyof typeof MATCH_KINDS;

const picture = (rows: string[]) => <TilePicture rows={rows} className="text-[0.85em]" />;

export function Friends({ lists, ...initial }: Props) {
  const trpc = useTRPC();
  const { data: challenges } = useFromPage(trpc.challenge.mine.queryOptions(), initial.challenges);
  const { data: rivals } = useFromPage(trpc.rival.list.queryOptions(), initial.rivals);
  const { data: inProgress } = useFromPage(trpc.duel.inProgress.queryOptions(), initial.duels);
  const duels = inProgress.filter((duel) => !rivals.some((rival) => duelWith(rival, inProgress) === duel));
  const { data: races = [] } = useQuery(trpc.race.mine.queryOptions());
  const live = races.filter(({ status, hosting }) => hosting || status !== "finished");
  const fromList = useSearchParams().has("list");
  const [kind, setKind] = useState<MatchKind | null>(fromList ? "race" : null);
  const card = (name: MatchKind, rows: string[]) => (
    <CardButton upright picture={picture(rows)} {...MATCH_KINDS[name]} onClick={() => setKind(name)} />
  );
  return (
    <Page title="Together">
      <Rivals rivals={rivals} duels={inProgress} />
      {live.length + duels.length > 0 && (
        <Section title="In progress">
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
          picture={picture(["duel1", "????"])}
          title="Duel"
          note="You each hide a word, and guess in turn."
        />
        {card("race", ["RACE", "RA__"])}
        {card("challenge", ["????", "dare2"])}
        <CardLink
          upright
          href="/leaderboard"
          picture={picture(["_★_", "top"])}
          title="Leaderboard"
          note="The fewest guesses, and the best duellists."
        />
      </div>
      <div className="w-full max-w-sm justify-self-center">
        <CodeForm />
      </div>
      {kind && (
        <Dialog
          open
          onClose={() => setKind(null)}
          title={MATCH_KINDS[kind].title}
          description={MATCH_KINDS[kind].note}
        >
          {kind === "race" ? <NewRace {...{ lists, fromList }} /> : <NewChallenge />}
        </Dialog>
      )}
      {challenges.length > 0 && (
        <Section title="Your challenges">
          <Rows>
            {challenges.map(({ id, word, createdAt }) => (
              <RowLink
                key={id}
                href={`/challenge/${id}`}
                title={word}
                note={<LocalTime iso={createdAt} />}
                aside="Results"
              />
            ))}
          </Rows>
        </Section>
      )}
    </Page>
  );
}
