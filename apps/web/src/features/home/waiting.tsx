import { lengthOf, STANDARD_LENGTH } from "@jotto/engine/rules";
import { useState } from "react";
import { Button } from "@/ui/button";
import { CardLink } from "@/ui/card";
import { useTranslator } from "@/ui/translator";
import { Ring } from "../board/score";
import { describeProgress, describeTurnOf, needsYou, opponentOf, type DuelSummary } from "../duel/duel";
import type { GameSummary } from "../play/game";
import { pageOf } from "../play/kinds";
import { describeSetup, describeStanding, titleOf } from "../play/vocabulary";

/** Its latest score, so that the game is known again at a glance. */
function LatestScore({ turns }: Pick<GameSummary, "turns">) {
  const last = turns.at(-1);
  return (
    <Ring letters={last ? lengthOf(last.word) : STANDARD_LENGTH} jots={last?.jots} className="text-2xl">
      {last?.jots ?? "?"}
    </Ring>
  );
}

function GameCard({ game }: { game: GameSummary }) {
  const t = useTranslator();
  return (
    <CardLink
      href={pageOf(game)}
      picture={<LatestScore turns={game.turns} />}
      title={titleOf(t, game)}
      note={`${describeStanding(t, game)} · ${describeSetup(t, game)}`}
      action={t("home.continue")}
      urgent
    />
  );
}

function DuelCard({ duel }: { duel: DuelSummary }) {
  const t = useTranslator();
  return (
    <CardLink
      href={`/duel/${duel.id}`}
      picture={<LatestScore turns={duel.you.turns} />}
      title={t("home.duelWith", { name: opponentOf(t, duel) })}
      note={describeProgress(t, duel)}
      action={describeTurnOf(t, duel)}
      urgent={needsYou(duel)}
    />
  );
}

const duelCard = (duel: DuelSummary) => <DuelCard key={duel.id} duel={duel} />;

/** The game most worth going back to, and the rest on request. */
export function Waiting({ games, duels }: { games: GameSummary[]; duels: DuelSummary[] }) {
  const t = useTranslator();
  const [all, setAll] = useState(false);
  const cards = [
    // The computer does not mind waiting.
    ...duels.filter((duel) => needsYou(duel) && !duel.opponent.strategy).map(duelCard),
    ...duels.filter((duel) => needsYou(duel) && duel.opponent.strategy).map(duelCard),
    ...games.map((game) => <GameCard key={game.id} game={game} />),
    ...duels.filter((duel) => !needsYou(duel)).map(duelCard),
  ];
  if (cards.length === 0) return null;
  return (
    <section aria-label={t("home.continue")} className="grid grid-cols-1 gap-1">
      {all ? cards : cards[0]}
      {cards.length > 1 && (
        <Button look="quiet" small aria-expanded={all} className="min-h-7!" onClick={() => setAll(!all)}>
          {all ? t("home.showFewer") : t("home.showAll", { count: cards.length })}
        </Button>
      )}
    </section>
  );
}
