import type { Translator } from "@jotto/messages";
import { languageOf } from "@jotto/words/languages";
import { useMutation } from "@tanstack/react-query";
import { ChevronRight } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { Button } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import { Notice } from "@/ui/notice";
import { useTranslator } from "@/ui/translator";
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
import { PushOffer } from "../push/push-offer";
import { describeTurnOf, opponentOf, useDuelMoveOptions, useOwnSide, type Duel } from "./duel";
import { DuelEnding } from "./duel-ending";
import { HeldClocks } from "./held-clocks";
import { Sides } from "./sides";
import { SayTool, WhatWasSaid } from "./talk";

function newsOf(t: Translator, duel: Duel): string | undefined {
  if (duel.opponent.turns.at(-1)?.correct) return t("duel.theyHaveYourWord");
  if (duel.you.turns.at(-1)?.correct) return t("duel.youHaveIt");
  return undefined;
}

/** Beside the pad where there is room. On a phone it is their latest guess, which opens the rest. */
function TheirGuesses({ duel: { opponent }, game: { spelling } }: { duel: Duel; game: Game }) {
  const t = useTranslator();
  const [open, setOpen] = useState(false);
  const { turns, secret } = opponent;
  const last = turns.at(-1);
  if (!last) return null;
  const word = () => <strong>{inCapitals(last.word, spelling)}</strong>;
  const board = (
    <Board label={t("duel.theirGuesses")} layout="folded" spelling={spelling} {...{ turns, secret }} />
  );
  return (
    <>
      <button
        type="button"
        onMouseDown={keepFocus}
        onClick={() => setOpen(true)}
        className="-mb-1 flex min-h-6 items-center justify-center gap-1 text-sm hover:bg-wash md:order-last md:hidden short:flex"
      >
        {last.correct
          ? t.rich("duel.theirGuessIsYourWord", { number: turns.length, word })
          : t.rich("duel.theirGuessScored", { number: turns.length, word, jots: last.jots })}
        <ChevronRight size={16} className="text-action" />
      </button>
      <div className="order-last grid gap-1 max-md:hidden short:hidden">
        <h2 className="text-lg">{t("duel.theirGuesses")}</h2>
        {board}
      </div>
      <Dialog open={open} onClose={() => setOpen(false)} title={t("duel.theirGuesses")}>
        {board}
      </Dialog>
    </>
  );
}

export function DuelTable({ duel, inDuel }: { duel: Duel; inDuel: Game }) {
  const t = useTranslator();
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
  const standing = outcome ? t(`game.outcome.${outcome}`) : describeTurnOf(t, duel);
  const latest = [game.turns.at(-1), opponent.turns.at(-1)].map(
    (turn, side) =>
      turn && t(side === 0 ? "duel.yourLatest" : "duel.theirLatest", { turn: describeTurn(t, turn) }),
  );
  const isLongWait =
    !outcome && !duel.yourTurn && !duel.clockSeconds && !duel.opponentHere && !opponent.strategy;
  const name = opponentOf(t, duel);
  const waiting = !duel.yourTurn && !pad.notes.last ? t("duel.waitingForTheirGuess", { name }) : undefined;

  return (
    <TableTop
      title={t("duel.withOpponent", { name })}
      language={languageOf(duel.rules.language)}
      standing={standing}
      subtitle={[
        outcome
          ? t("count.guesses", { count: game.turns.length })
          : t("game.guessesLeft", { count: game.guessesLeft ?? 0 }),
        opponent.strategy && t(`computerLevel.${opponent.strategy}`),
        duel.rated && !outcome && !duel.pairSpent && t("duel.rated"),
        duel.score && !outcome && describeScore(t, duel.score),
      ]
        .filter(Boolean)
        .join(" · ")}
      turns={game.turns.length}
      back={opponent.strategy ? undefined : { href: "/friends", label: t("together.together") }}
      tools={<SayTool duel={duel} />}
      help="pad"
      givingUp={
        writing && {
          cost: t("duel.youLoseAndBothAreShown"),
          onConfirm: () => resign.mutate({ gameId: game.id }),
        }
      }
      board={<PadRows {...{ pad, writing }} playing={!outcome} secret={you.secret} />}
    >
      <p role="status" className="sr-only">
        {[...latest, !outcome && (newsOf(t, duel) ?? `${standing}.`)].filter(Boolean).join(" ")}
      </p>
      <WhatWasSaid duel={duel} />
      <HeldClocks duel={duel} />
      {isLongWait && <PushOffer of="turns" />}
      {!outcome && <Sides duel={duel} spelling={game.spelling} />}
      <TheirGuesses {...{ duel, game }} />
      <Notice>{!outcome && messageOf(t, resign.error ?? claim.error)}</Notice>
      {claimable && (
        <Button look="primary" busy={claim.isPending} onClick={() => claim.mutate({ duelId })}>
          {t("duel.claimTheWin")}
        </Button>
      )}
      {outcome ? (
        <DuelEnding duel={duel} game={inDuel} outcome={outcome} justNow={opened.inPlay} />
      ) : (
        <PadControls pad={pad} prompt={newsOf(t, duel) ?? waiting} />
      )}
    </TableTop>
  );
}
