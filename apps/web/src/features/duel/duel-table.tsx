import { useMutation } from "@tanstack/react-query";
import { ChevronRight } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { Button } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import { Notice } from "@/ui/notice";
import { guesses } from "@/ui/plural";
import { inCapitals } from "../board/tiles";
import { useHydrated } from "@/ui/use-hydrated";
import { messageOf } from "../api/failures";
import { useTRPC } from "../api/trpc";
import { Board, describeTurn } from "../board/board";
import { PadControls, PadRows } from "../board/pad";
import { keepFocus } from "../board/page-keys";
import { TableTop } from "../board/table-top";
import { usePad } from "../board/use-pad";
import { OUTCOME_NAMES } from "../play/vocabulary";
import { describeTurnOf, LEVELS, opponentOf, useDuelMoveOptions, type Duel } from "./duel";
import { DuelEnding } from "./duel-ending";
import { Sides } from "./sides";

function newsOf(duel: Duel): string | undefined {
  if (duel.opponent.turns.at(-1)?.correct) return "They have your word. Solve now to draw.";
  if (duel.you.turns.at(-1)?.correct) return "You have it! They get one guess to draw.";
  return undefined;
}

/** Beside the pad where there is room. On a phone it is their latest guess, which opens the rest. */
function TheirGuesses({ duel: { opponent, spelling } }: { duel: Duel }) {
  const [open, setOpen] = useState(false);
  const { turns, secret } = opponent;
  const last = turns.at(-1);
  if (!last) return null;
  const board = <Board label="Their guesses" folded spelling={spelling} {...{ turns, secret }} />;
  return (
    <>
      <button
        type="button"
        onMouseDown={keepFocus}
        onClick={() => setOpen(true)}
        className="-mb-1 flex min-h-6 items-center justify-center gap-1 text-sm hover:bg-wash md:order-last md:hidden short:flex"
      >
        Their guess {turns.length}: <strong>{inCapitals(last.word, spelling)}</strong>{" "}
        {last.correct ? "is your word" : `scored ${last.jots}`}
        <ChevronRight size={16} className="text-action" />
      </button>
      <div className="order-last grid gap-1 max-md:hidden short:hidden">
        <h2 className="text-lg">Their guesses</h2>
        {board}
      </div>
      <Dialog open={open} onClose={() => setOpen(false)} title="Their guesses">
        {board}
      </Dialog>
    </>
  );
}

export function DuelTable({ duel }: { duel: Duel }) {
  const { id: duelId, you, opponent, outcome, claimableAt } = duel;
  const [trpc, options] = [useTRPC(), useDuelMoveOptions(duelId)];
  const resign = useMutation(trpc.duel.resign.mutationOptions(options));
  const claim = useMutation(trpc.duel.claim.mutationOptions(options));
  const pad = usePad({ duelId }, duel, you.turns);
  // "It is not your turn yet" must go when the turn comes.
  const dismissFailure = useEffectEvent(pad.draft.dismissFailure);
  useEffect(() => {
    if (!duel.yourTurn) return () => dismissFailure();
  }, [duel.yourTurn]);
  const [opened] = useState(() => ({ inPlay: !outcome, at: Date.now() }));
  // The server's clock may differ from this one.
  const claimable = useHydrated() && claimableAt && Date.parse(claimableAt) <= opened.at;

  const left = (duel.rules.guessLimit ?? 0) - you.turns.length;
  const writing = left > 0 && !you.turns.at(-1)?.correct;
  const standing = outcome ? OUTCOME_NAMES[outcome] : describeTurnOf(duel);
  const latest = [you.turns.at(-1), opponent.turns.at(-1)].map(
    (turn, side) => turn && `${side === 0 ? "You" : "They"}: ${describeTurn(turn)}.`,
  );
  const waiting = !duel.yourTurn && !pad.notes.last ? `Waiting for ${opponentOf(duel)}…` : undefined;

  return (
    <TableTop
      title={`Duel with ${opponentOf(duel)}`}
      standing={standing}
      subtitle={[
        outcome ? guesses(you.turns.length) : `${guesses(left)} left`,
        opponent.strategy && LEVELS[opponent.strategy].name,
        duel.rated && !outcome && !duel.pairSpent && "Rated",
      ]
        .filter(Boolean)
        .join(" · ")}
      turns={you.turns.length}
      hasPad
      givingUp={
        !outcome && {
          cost: "You lose, and both words are shown.",
          onConfirm: () => resign.mutate({ duelId }),
        }
      }
      board={<PadRows {...{ pad, writing }} playing={!outcome} secret={you.secret} />}
    >
      <p role="status" className="sr-only">
        {[...latest, !outcome && (newsOf(duel) ?? `${standing}.`)].filter(Boolean).join(" ")}
      </p>
      {!outcome && <Sides duel={duel} />}
      <TheirGuesses duel={duel} />
      <Notice>{messageOf(resign.error ?? claim.error)}</Notice>
      {claimable && (
        <Button look="primary" busy={claim.isPending} onClick={() => claim.mutate({ duelId })}>
          No move for 72 hours: claim the win
        </Button>
      )}
      {outcome ? (
        <DuelEnding duel={duel} outcome={outcome} justNow={opened.inPlay} />
      ) : (
        <PadControls pad={pad} prompt={newsOf(duel) ?? waiting} />
      )}
    </TableTop>
  );
}
