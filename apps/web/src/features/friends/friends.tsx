"use client";

import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Dialog } from "@/ui/dialog";
import { LocalTime } from "@/ui/local-time";
import { Page, Section } from "@/ui/page";
import { RowButton, RowLink, Rows } from "@/ui/row-link";
import { useFromPage } from "../api/freshness";
import { useTRPC, type Outputs } from "../api/trpc";
import { NewChallenge } from "../challenge/new-challenge";
import { DuelRow } from "../duel/duel-row";
import { NewDuel } from "../duel/new-duel";

interface Props {
  initial: Outputs["challenge"]["mine"];
  hasLists: boolean;
}

const WAYS = {
  friend: {
    title: "Duel a friend",
    note: "You each hide a word, and guess in turn.",
    form: <NewDuel opponent="friend" />,
  },
  computer: {
    title: "Duel the computer",
    note: "Find its word before it finds yours.",
    form: <NewDuel opponent="computer" />,
  },
  challenge: {
    title: "Send a challenge",
    note: "One word for many friends. Each has one try.",
    form: <NewChallenge />,
  },
};

export function Friends({ initial, hasLists }: Props) {
  const { data: challenges } = useFromPage(useTRPC().challenge.mine.queryOptions(), initial);
  const { data: duels = [] } = useQuery(useTRPC().duel.inProgress.queryOptions());
  const [way, setWay] = useState<(typeof WAYS)[keyof typeof WAYS] | null>(null);
  return (
    <Page narrow title="Together" lead="Your friends and pupils need only a link, and no account.">
      <Rows>
        {Object.values(WAYS).map((way) => (
          <RowButton key={way.title} title={way.title} note={way.note} onClick={() => setWay(way)} />
        ))}
        <RowLink
          href={hasLists ? "/lists" : "/lists/new"}
          title="Teach a class"
          note="Share your own word list, and see how pupils do."
        />
        <RowLink href="/leaderboard" title="Leaderboard" note="Who needs the fewest guesses." />
      </Rows>
      <Dialog
        open={way !== null}
        onClose={() => setWay(null)}
        title={way?.title ?? ""}
        description={way?.note}
      >
        {way?.form}
      </Dialog>
      {duels.length > 0 && (
        <Section title="Your duels">
          <Rows>
            {duels.map((duel) => (
              <DuelRow key={duel.id} duel={duel} />
            ))}
          </Rows>
        </Section>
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
