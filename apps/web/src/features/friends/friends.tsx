"use client";

import { useQuery } from "@tanstack/react-query";
import { useSearchParams } from "next/navigation";
import { useState } from "react";
import { Dialog } from "@/ui/dialog";
import { LocalTime } from "@/ui/local-time";
import { Page, Section } from "@/ui/page";
import { RowButton, RowLink, Rows } from "@/ui/row-link";
import { useFromPage } from "@/client/freshness";
import { useTRPC, type Outputs } from "@/client/trpc";
import { NewChallenge } from "../challenge/new-challenge";
import { DuelRow } from "../duel/duel-row";
import { NewDuel } from "../duel/new-duel";
import { CodeForm } from "../race/join";
import { NewRace } from "../race/new-race";
import { RaceRow } from "../race/race-row";
import type { WordList } from "../words/word-list";

interface Props {
  initial: Outputs["challenge"]["mine"];
  lists: WordList[];
}

const MATCH_KINDS = {
  race: { title: "Start a race", note: "Up to 100 people hunt the same word at once." },
  friend: { title: "Duel a friend", note: "You each hide a word, and guess in turn." },
  computer: { title: "Duel the computer", note: "Find its word before it finds yours." },
  challenge: { title: "Send a challenge", note: "One word for many friends. Each has one try." },
};

type MatchKind = keyof typeof MATCH_KINDS;

export function Friends({ initial, lists }: Props) {
  const trpc = useTRPC();
  const { data: challenges } = useFromPage(trpc.challenge.mine.queryOptions(), initial);
  const { data: duels = [] } = useQuery(trpc.duel.inProgress.queryOptions());
  const { data: races = [] } = useQuery(trpc.race.mine.queryOptions());
  const live = races.filter(({ status, hosting }) => hosting || status !== "finished");
  const fromList = useSearchParams().has("list");
  const [kind, setKind] = useState<MatchKind | null>(fromList ? "race" : null);
  const row = (name: MatchKind) => <RowButton {...MATCH_KINDS[name]} onClick={() => setKind(name)} />;
  return (
    <Page narrow title="Together" lead="Friends and pupils need only a code or a link, and no account.">
      <CodeForm />
      {live.length + duels.length > 0 && (
        <Section title="Go back to">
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
      <Rows>
        {row("race")}
        <RowLink href="/duel" title="Find a duel" note="Play whoever is waiting, for fun or for a rating." />
        {row("friend")}
        {row("computer")}
        {row("challenge")}
        <RowLink href="/teach" title="Teach a class" note="Set your own word list, and see how pupils do." />
        <RowLink href="/leaderboard" title="Leaderboard" note="The fewest guesses, and the best duellists." />
      </Rows>
      {kind && (
        <Dialog
          open
          onClose={() => setKind(null)}
          title={MATCH_KINDS[kind].title}
          description={MATCH_KINDS[kind].note}
        >
          {kind === "race" ? (
            <NewRace {...{ lists, fromList }} />
          ) : kind === "challenge" ? (
            <NewChallenge />
          ) : (
            <NewDuel against={kind} />
          )}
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
