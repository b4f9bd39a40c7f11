"use client";

import type { Translator } from "@jotto/messages";
import { useState } from "react";
import { CardButton } from "@/ui/card";
import { Dialog } from "@/ui/dialog";
import { Page, Section } from "@/ui/page";
import { RowLink, Rows } from "@/ui/row-link";
import { useTranslator } from "@/ui/translator";
import { nameOf } from "@/shared/people";
import { usePreloadedQuery } from "@/client/freshness";
import { useTRPC, type Outputs } from "@/client/trpc";
import { TilePicture, WordPicture } from "../board/tile-picture";
import { describeRules } from "../play/vocabulary";
import { describeTerms } from "./duel";
import { NewDuel } from "./new-duel";

const opponentCards = (t: Translator) => ({
  friend: {
    title: t("duel.duelAFriend"),
    note: t("duel.sendThemALink"),
    picture: <WordPicture name="friend" />,
  },
  computer: {
    title: t("duel.duelTheComputer"),
    note: t("duel.alwaysReady"),
    // The same word in every language.
    picture: <TilePicture rows={["bot"]} />,
  },
  anyone: {
    title: t("duel.waitForAnyone"),
    note: t("duel.goesOnThisPage"),
    picture: <TilePicture rows={["???"]} />,
  },
});

type Opponent = keyof ReturnType<typeof opponentCards>;

export function OpenDuels({ initial }: { initial: Outputs["duel"]["open"] }) {
  const t = useTranslator();
  // Somebody with no game yet has no stream to be told on.
  const duels = usePreloadedQuery(
    useTRPC().duel.open.queryOptions(undefined, { refetchInterval: 4000 }),
    initial,
  ).data;
  const [against, setAgainst] = useState<Opponent | null>(null);
  const cards = opponentCards(t);
  return (
    <Page narrow title={t("duel.duel")} lead={t("duel.youEachHideAWord")}>
      {duels.length > 0 && (
        <Section title={t("duel.waitingNow")}>
          <Rows>
            {duels.map((duel) => (
              <RowLink
                key={duel.id}
                href={`/duel/${duel.id}`}
                title={
                  <>
                    {nameOf(t, duel)} <span className="text-sm font-normal">{duel.rating}</span>
                  </>
                }
                note={[describeTerms(t, duel), describeRules(t, { ...duel.rules, guessLimit: null })]
                  .filter(Boolean)
                  .join(", ")}
                aside={
                  duel.yours ? (
                    t("duel.yours")
                  ) : duel.here ? (
                    <strong>{t("duel.hereNow")}</strong>
                  ) : (
                    t("duel.away")
                  )
                }
              />
            ))}
          </Rows>
        </Section>
      )}
      <div className="grid grid-cols-1 gap-2">
        {Object.entries(cards).map(([name, card]) => (
          <CardButton key={name} {...card} onClick={() => setAgainst(name as Opponent)} />
        ))}
      </div>
      {against && (
        <Dialog
          open
          onClose={() => setAgainst(null)}
          title={cards[against].title}
          description={cards[against].note}
        >
          <NewDuel against={against} />
        </Dialog>
      )}
    </Page>
  );
}
