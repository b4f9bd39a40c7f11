import { useMutation } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { Button } from "@/ui/button";
import { ConfirmButton } from "@/ui/confirm";
import { Notice } from "@/ui/notice";
import { useHydrated } from "@/ui/use-hydrated";
import { messageOf } from "../api/failures";
import { useTRPC } from "../api/trpc";
import { Board, describeTurn } from "../board/board";
import { GuessControls } from "../board/guess-controls";
import { GuessLine } from "../board/guess-line";
import { cycleMark, useNotes } from "../board/marks";
import { TableTop } from "../board/table-top";
import { useDraft } from "../board/use-draft";
import { guesses, OUTCOME_NAMES } from "../play/vocabulary";
import { describeTurnOf, opponentOf, useDuelMoveOptions, type Duel } from "./duel";
import { DuelEnding } from "./duel-ending";

function Side({ name, children }: { name: string; children: ReactNode }) {
  return (
    <div className="min-w-0">
      <h2 className="sticky top-0 z-10 truncate border-b bg-sheet px-2 py-0.5 text-center text-sm first-letter:uppercase">
        {name}
      </h2>
      {children}
    </div>
  );
}

function promptFor(duel: Duel): string {
  if (duel.opponent.turns.at(-1)?.correct) return "They have your word. Solve now to draw.";
  if (duel.you.turns.at(-1)?.correct) return "You have it! They get one guess to draw.";
  return duel.yourTurn ? "Your turn. Tap a letter to mark it." : `Waiting for ${opponentOf(duel)}…`;
}

export function DuelTable({ duel }: { duel: Duel }) {
  const { id: duelId, you, opponent, rules, spelling, alphabet, outcome, claimableAt } = duel;
  const { locale } = spelling;
  const [trpc, options] = [useTRPC(), useDuelMoveOptions(duelId)];
  const resign = useMutation(trpc.duel.resign.mutationOptions(options));
  const claim = useMutation(trpc.duel.claim.mutationOptions(options));
  const draft = useDraft({ duelId }, duel, you.turns.length);
  const notes = useNotes({ duelId }, duel.marks);
  // "It is not your turn yet" must go when the turn comes.
  const dismissFailure = useEffectEvent(draft.dismissFailure);
  useEffect(() => {
    if (!duel.yourTurn) return () => dismissFailure();
  }, [duel.yourTurn]);
  const [opened] = useState(() => ({ inPlay: !outcome, at: Date.now() }));

  // The server's clock may differ from this one.
  const hydrated = useHydrated();

  const limit = rules.guessLimit ?? 0;
  const left = limit - you.turns.length;
  const lines = outcome ? Math.max(1, you.turns.length, opponent.turns.length) : limit;
  const writing = !outcome && left > 0 && !you.turns.at(-1)?.correct;
  const latest = [you.turns.at(-1), opponent.turns.at(-1)].map(
    (turn, side) => turn && `${side === 0 ? "You" : "They"}: ${describeTurn(turn)}.`,
  );

  const board = (
    <div className="grid grid-cols-2 divide-x-2">
      <Side name="You">
        <Board
          label="Your guesses"
          turns={you.turns}
          written={draft.sent.length + 1}
          marks={notes.marks}
          onLetter={(letter) => cycleMark(notes, letter)}
          {...{ locale, lines }}
        >
          {writing && (
            <GuessLine number={you.turns.length + 1} length={rules.length} {...{ locale, draft }} />
          )}
        </Board>
      </Side>
      <Side name={opponentOf(duel)}>
        <Board label="Their guesses" turns={opponent.turns} {...{ locale, lines }} />
      </Side>
    </div>
  );
  const actions = writing && (
    <ConfirmButton
      look="quiet"
      small
      className="shrink-0"
      title="Give up this duel?"
      description="You lose, and both words are shown."
      action="Give up"
      onConfirm={() => resign.mutate({ duelId })}
    >
      Give up
    </ConfirmButton>
  );

  return (
    <TableTop
      wide
      title={`Duel with ${opponentOf(duel)}`}
      standing={outcome ? OUTCOME_NAMES[outcome] : describeTurnOf(duel)}
      subtitle={outcome ? guesses(you.turns.length) : `${guesses(left)} left`}
      turns={you.turns.length}
      {...{ actions, board }}
    >
      <p role="status" className="sr-only">
        {[...latest, !outcome && promptFor(duel)].filter(Boolean).join(" ")}
      </p>
      <Notice>{messageOf(resign.error ?? claim.error)}</Notice>
      {hydrated && claimableAt && Date.parse(claimableAt) <= opened.at && (
        <Button
          look="primary"
          className="mt-1.5"
          busy={claim.isPending}
          onClick={() => claim.mutate({ duelId })}
        >
          No move for 72 hours: claim the win
        </Button>
      )}
      {outcome ? (
        <DuelEnding duel={duel} outcome={outcome} justNow={opened.inPlay} />
      ) : (
        <GuessControls {...{ alphabet, locale, draft, notes }} prompt={promptFor(duel)} />
      )}
    </TableTop>
  );
}
