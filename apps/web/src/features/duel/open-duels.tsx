"use client";

import { useState } from "react";
import { CardButton } from "@/ui/card";
import { Dialog } from "@/ui/dialog";
import { Page, Section } from "@/ui/page";
import { RowLink, Rows } from "@/ui/row-link";
import { nameOf } from "@/shared/people";
import { useFromPage } from "@/client/freshness";
import { useTRPC, type Outputs } from "@/client/trpc";
import { TilePicture } from "../board/tile-picture";
import { describeRules } from "../play/vocabulary";
import { describeTerms } from "./duel";
import { NewDuel } from "./new-duel";

const OPPONENTS = {
  friend: { title: "Duel a friend", note: "Send them a link. They need no account.", picture: "pal" },
  computer: { title: "Duel the computer", note: "It is always ready, at four levels.", picture: "bot" },
  anyone: { title: "Wait for anyone", note: "Your duel goes on this page.", picture: "???" },
};

type Opponent = keyof typeof OPPONENTS;

export function OpenDuels({ initial }: { initial: Outputs["duel"]["open"] }) {
  // Somebody with no game yet has no stream to be told on.
  const duels = useFromPage(
    useTRPC().duel.open.queryOptions(undefined, { refetchInterval: 4000 }),
    initial,
  ).data;
  const [against, setAgainst] = useState<Opponent | null>(null);
  return (
    <Page narrow title="Duel" lead="You each hide a word, and guess in turn.">
      {duels.length > 0 && (
        <Section title="Waiting now">
          <Rows>
            {duels.map((duel) => (
              <RowLink
                key={duel.id}
                href={`/duel/${duel.id}`}
                title={
                  <>
                    {nameOf(duel)} <span className="text-sm font-normal">{duel.rating}</span>
                  </>
                }
                note={`${describeTerms(duel)}, ${describeRules({ ...duel.rules, guessLimit: null })}`}
                aside={duel.yours ? "Yours" : duel.here ? <strong>Here now</strong> : "Away"}
              />
            ))}
          </Rows>
        </Section>
      )}
      <div className="grid grid-cols-1 gap-2">
        {Object.entries(OPPONENTS).map(([name, { picture, ...card }]) => (
          <CardButton
            key={name}
            {...card}
            picture={<TilePicture rows={[picture]} />}
            onClick={() => setAgainst(name as Opponent)}
          />
        ))}
      </div>
      {against && (
        <Dialog
          open
          onClose={() => setAgainst(null)}
          title={OPPONENTS[against].title}
          description={OPPONENTS[against].note}
        >
          <NewDuel against={against} />
        </Dialog>
      )}
    </Page>
  );
}
