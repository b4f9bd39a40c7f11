import type { Outcome } from "@jotto/engine";
import { Button, ButtonLink } from "@/ui/button";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
import { useTRPCClient } from "@/client/trpc";
import { useStart } from "@/client/use-start";
import { Verdict } from "../board/verdict";
import type { Game } from "../play/game";
import { GuessTally } from "../play/guess-tally";
import { SecretField } from "../words/word-options";
import { PAIR_SPENT, type Duel } from "./duel";

const TITLES = { won: "You won!", lost: "You lost", drawn: "A draw" };

const REASONS = {
  played: null,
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
  const { id: duelId, you, opponent, rules, rematchId } = duel;
  const { start, busy, failure } = useStart("duel", useTRPCClient().duel.rematch.mutate);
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
      <GuessTally game={game} />
      {duel.rated && <p className="text-sm font-semibold">{describeRating(duel)}</p>}
      {rematchId ? (
        <ButtonLink look="primary" href={`/duel/${rematchId}`}>
          Go to the rematch
        </ButtonLink>
      ) : (
        <Form
          className="flex items-end gap-2 text-left"
          onSubmit={(field) => start({ duelId, word: field("word") })}
        >
          <SecretField length={rules.length} language={rules.language} />
          <Button type="submit" look="primary" className="shrink-0" busy={busy}>
            {duel.rated ? "Rated rematch" : "Rematch"}
          </Button>
        </Form>
      )}
      <Notice>{failure}</Notice>
      <ButtonLink href={`/review/${game.id}`}>Review</ButtonLink>
    </Verdict>
  );
}
