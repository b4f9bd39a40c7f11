import { useState } from "react";
import { Button } from "@/ui/button";
import { CardButton, CardLink } from "@/ui/card";
import { Dialog } from "@/ui/dialog";
import { useTranslator } from "@/ui/translator";
import { describeScore, nameInSentence, nameOf, type Score } from "@/shared/people";
import type { Outputs } from "@/client/trpc";
import { BlockButton } from "./block-button";
import { describeProgress, describeTurnOf, needsYou, type DuelSummary } from "./duel";
import { NewDuel } from "./new-duel";

type Rival = Outputs["rival"]["list"][number];

const SHOWN_AT_FIRST = 3;

/** The duel that a rival's card leads to: one that needs you, if there is one. */
export function duelWith({ id }: Rival, duels: DuelSummary[]): DuelSummary | undefined {
  const theirs = duels.filter(({ opponent }) => opponent.id === id);
  return theirs.find(needsYou) ?? theirs[0];
}

/** Your wins, and then theirs. Whoever leads is in ink. */
function ScoreTiles({ won, lost }: Score) {
  const tile = (count: number, leads: boolean) => (
    <span className={`tile w-auto min-w-[1.6em] px-1 ${leads ? "border-ink bg-ink text-paper" : ""}`}>
      {count}
    </span>
  );
  return (
    <span aria-hidden className="flex gap-0.5 text-lg">
      {tile(won, won > lost)}
      {tile(lost, lost > won)}
    </span>
  );
}

function RivalCard({ rival, duel, onDuel }: { rival: Rival; duel?: DuelSummary; onDuel: () => void }) {
  const t = useTranslator();
  const more = duel
    ? describeProgress(t, duel)
    : rival.drawn > 0 && t("rivals.draws", { count: rival.drawn });
  const card = {
    picture: <ScoreTiles {...rival} />,
    title: nameOf(t, rival),
    note: [describeScore(t, rival), more].filter(Boolean).join(" · "),
  };
  if (!duel) return <CardButton {...card} action={t("duel.duel")} onClick={onDuel} />;
  return (
    <CardLink {...card} href={`/duel/${duel.id}`} action={describeTurnOf(t, duel)} urgent={needsYou(duel)} />
  );
}

export function Rivals({ rivals, duels }: { rivals: Rival[]; duels: DuelSummary[] }) {
  const t = useTranslator();
  const [all, setAll] = useState(false);
  const [invited, setInvited] = useState<Rival | null>(null);
  const close = () => setInvited(null);
  if (rivals.length === 0) return null;
  const cards = rivals.map((rival) => ({ rival, duel: duelWith(rival, duels) }));
  // Nobody with a duel under way is folded away.
  const shown = cards.filter(({ duel }, at) => all || duel || at < SHOWN_AT_FIRST);
  return (
    <section className="grid grid-cols-1 gap-2 sm:grid-cols-2 sm:gap-x-4">
      <h2 className="col-span-full text-xl">{t("rivals.yourRivals")}</h2>
      {shown.map((card) => (
        <RivalCard key={card.rival.id} {...card} onDuel={() => setInvited(card.rival)} />
      ))}
      {shown.length < cards.length && (
        <Button look="quiet" small className="col-span-full" onClick={() => setAll(true)}>
          {t("rivals.showAll", { count: cards.length })}
        </Button>
      )}
      {invited && (
        <Dialog
          open
          onClose={close}
          title={t("rivals.duelName", { name: nameInSentence(t, invited) })}
          description={t("rivals.onlyTheyCanJoin")}
        >
          <NewDuel against={invited} />
          <BlockButton player={invited} onDone={close} />
        </Dialog>
      )}
    </section>
  );
}
