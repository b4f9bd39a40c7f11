import type { Outcome } from "@jotto/engine";
import { ButtonLink } from "@/ui/button";
import { describeScore } from "@/shared/people";
import { Verdict } from "../board/verdict";
import type { Game } from "../play/game";
import { GuessTally } from "../play/guess-tally";
import { PAIR_SPENT, type Duel } from "./duel";
import { Rematch } from "./rematch";

const TITLES = { won: "You won!", lost: "You lost", drawn: "A draw" };

const REASONS: Partial<Record<string, { won: string; lost: string }>> = {
  resigned: { won: "They gave up.", lost: "You gave up." },
  claimed: { won: "They did not move for three days.", lost: "You did not move for three days." },
  left: { won: "They have left Jotto.", lost: "You left this duel." },
  timeout: { won: "They ran out of time.", lost: "You ran out of time." },
};

function reasonFor({ ending, outcome }: Duel): string {
  if (ending === null) return "The duel ended early.";
  return REASONS[ending]?.[outcome === "won" ? "won" : "lost"] ?? "";
}

function describeRating({ you: { rating, ratingChange, turns }, opponent }: Duel): string {
  if (ratingChange === null)
    return turns.length > 0 && opponent.turns.length > 0
      ? PAIR_SPENT
      : "It ended before you had both guessed, so it is not rated.";
  const change =
    ratingChange === 0
      ? "stays at"
      : `goes ${ratingChange > 0 ? "up" : "down"} by ${Math.abs(ratingChange)}, to`;
  return `Your rating ${change} ${rating}.`;
}

interface Props {
  duel: Duel;
  game: Game;
  outcome: Outcome;
  justNow: boolean;
}

export function DuelEnding({ duel, game, outcome, justNow }: Props) {
  const { you, opponent, score } = duel;
  const found = opponent.turns.some(({ correct }) => correct);
  const theirs = { who: opponent.strategy ? "Computer" : "Them", count: opponent.turns.length, found };
  const detail = `${reasonFor(duel)} Your word was “${opponent.secret}”, and theirs:`;
  return (
    <Verdict
      title={TITLES[outcome]}
      detail={detail}
      word={you.secret}
      meaning={game.meaning}
      spelling={game.spelling}
      justNow={justNow}
      won={outcome === "won"}
    >
      <GuessTally game={game} opponent={theirs} />
      <p className="text-sm font-semibold empty:hidden">
        {[score && `${describeScore(score)}.`, duel.rated && describeRating(duel)].filter(Boolean).join(" ")}
      </p>
      <Rematch duel={duel} />
      <ButtonLink href={`/review/${game.id}`}>Review</ButtonLink>
    </Verdict>
  );
}
