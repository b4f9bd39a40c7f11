import { languageOf } from "@jotto/words/languages";
import { useMutation } from "@tanstack/react-query";
import { ChevronRight } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { Button } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import { Notice } from "@/ui/notice";
import { guesses } from "@/ui/plural";
import { inCapitals } from "../board/tiles";
import { useHydrated } from "@/ui/use-hydrated";
import { describeScore } from "@/shared/people";
import { messageOf } from "@/client/failures";
import { useTRPC } from "@/client/trpc";
import { Board, describeTurn } from "../board/board";
import { PadControls, PadRows } from "../board/pad";
import { keepFocus } from "../board/page-keys";
import { TableTop } from "../board/table-top";
import { usePad } from "../board/use-pad";
import { useMoveOptions, type Game } from "../play/game";
import { LEVEL_NAMES } from "../play/level-names";
import { OUTCOME_NAMES } from "../play/vocabulary";
import { PushOffer } from "../push/push-offer";
import { describeTurnOf, opponentOf, useDuelMoveOptions, useOwnSide, type Duel } from "./duel";
import { DuelEnding } from "./duel-ending";
import { HeldClocks } from "./held-clocks";
import { Sides } from "./sides";
import { SayTool, WhatWasSaid } from "./talk";

function newsOf(duel: Duel): string | undefined {
  if (duel.opponent.turns.at(-1)?.correct) return "They have your word. Solve now to draw.";
  if (duel.you.turns.at(-1)?.correct) return "You have it! They get one guess to draw.";
  return undefined;
}

/** Beside the pad where there is room. On a phone it is their latest guess, which opens the rest. */
function TheirGuesses({ duel: { opponent }, game: { spelling } }: { duel: Duel; game: Game }) {
  const [open, setOpen] = useState(false);
  const { turns, secret } = opponent;
  const last = turns.at(-1);
  if (!last) return null;
  const board = <Board label="Their guesses" layout="folded" spelling={spelling} {...{ turns, secret }} />;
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

export function DuelTable({ duel, inDuel }: { duel: Duel; inDuel: Game }) {
  const { id: duelId, you, opponent, outcome, claimableAt } = duel;
  const trpc = useTRPC();
  const game = useOwnSide(duelId, inDuel);
  const resign = useMutation(trpc.game.resign.mutationOptions(useMoveOptions(game.id)));
  const claim = useMutation(trpc.duel.claim.mutationOptions(useDuelMoveOptions(duelId)));
  const pad = usePad(game);
  // "It is not your turn yet" must go when the turn comes.
  const dismissFailure = useEffectEvent(pad.draft.dismissFailure);
  useEffect(() => {
    if (!duel.yourTurn) return () => dismissFailure();
  }, [duel.yourTurn]);
  const [opened] = useState(() => ({ inPlay: !outcome, at: Date.now() }));
  // The server's clock may differ from this one.
  const claimable = useHydrated() && claimableAt && Date.parse(claimableAt) <= opened.at;

  const writing = game.status === "playing";
  const standing = outcome ? OUTCOME_NAMES[outcome] : describeTurnOf(duel);
  const latest = [game.turns.at(-1), opponent.turns.at(-1)].map(
    (turn, side) => turn && `${side === 0 ? "You" : "They"}: ${describeTurn(turn)}.`,
  );
  const isLongWait =
    !outcome && !duel.yourTurn && !duel.clockSeconds && !duel.opponentHere && !opponent.strategy;
  const waiting = !duel.yourTurn && !pad.notes.last ? `Waiting for ${opponentOf(duel)}…` : undefined;

  return (
    <TableTop
      title={`Duel with ${opponentOf(duel)}`}
      language={languageOf(duel.rules.language)}
      standing={standing}
      subtitle={[
        outcome ? guesses(game.turns.length) : `${guesses(game.guessesLeft ?? 0)} left`,
        opponent.strategy && LEVEL_NAMES[opponent.strategy],
        duel.rated && !outcome && !duel.pairSpent && "Rated",
        duel.score && !outcome && describeScore(duel.score),
      ]
        .filter(Boolean)
        .join(" · ")}
      turns={game.turns.length}
      back={opponent.strategy ? undefined : { href: "/friends", label: "Together" }}
      tools={<SayTool duel={duel} />}
      help="pad"
      givingUp={
        writing && {
          cost: "You lose, and both words are shown.",
          onConfirm: () => resign.mutate({ gameId: game.id }),
        }
      }
      board={<PadRows {...{ pad, writing }} playing={!outcome} secret={you.secret} />}
    >
      <p role="status" className="sr-only">
        {[...latest, !outcome && (newsOf(duel) ?? `${standing}.`)].filter(Boolean).join(" ")}
      </p>
      <WhatWasSaid duel={duel} />
      <HeldClocks duel={duel} />
      {isLongWait && <PushOffer of="turns" />}
      {!outcome && <Sides duel={duel} spelling={game.spelling} />}
      <TheirGuesses {...{ duel, game }} />
      <Notice>{!outcome && messageOf(resign.error ?? claim.error)}</Notice>
      {claimable && (
        <Button look="primary" busy={claim.isPending} onClick={() => claim.mutate({ duelId })}>
          No move for 72 hours: claim the win
        </Button>
      )}
      {outcome ? (
        <DuelEnding duel={duel} game={inDuel} outcome={outcome} justNow={opened.inPlay} />
      ) : (
        <PadControls pad={pad} prompt={newsOf(duel) ?? waiting} />
      )}
    </TableTop>
  );
}
