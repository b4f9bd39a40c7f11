import type { Translator } from "@jotto/messages";
import { useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import { describeTime } from "@/ui/duration";
import { useTranslator } from "@/ui/translator";
import { nameInSentence } from "@/shared/people";
import { codeOf, messageOf } from "@/client/failures";
import { usePreloadedQuery } from "@/client/freshness";
import { useTRPC, type Outputs } from "@/client/trpc";
import { useLive, usePresence } from "@/client/use-live";
import { useGame, useMoveOptionsFor, type Game } from "../play/game";

export type Duel = Outputs["duel"]["get"];
export type DuelSummary = Outputs["duel"]["inProgress"][number];

/** Like `nameInSentence`, it fits after "against" or "waiting for". */
export function opponentOf(
  t: Translator,
  { status, side, open, isInvitation, opponent }: DuelSummary,
): string {
  if (opponent.strategy) return t("duel.theComputer");
  const isSeatFree = status === "waiting" && side === "first" && !isInvitation;
  if (!isSeatFree) return nameInSentence(t, opponent);
  return t(open ? "duel.anOpponent" : "duel.yourFriend");
}

export function describeTerms(
  t: Translator,
  { clockSeconds, rated }: Pick<DuelSummary, "clockSeconds" | "rated">,
): string {
  if (!clockSeconds) return t(rated ? "duel.ratedNoClock" : "duel.notRatedNoClock");
  return t(rated ? "duel.ratedTimeEach" : "duel.notRatedTimeEach", { time: describeTime(t, clockSeconds) });
}

export const needsYou = ({ status, side, yourTurn }: DuelSummary): boolean =>
  status === "waiting" ? side === "second" : yourTurn;

export function describeTurnOf(t: Translator, duel: DuelSummary): string {
  if (duel.status === "waiting") return t(needsYou(duel) ? "duel.answer" : "duel.waiting");
  return t(duel.yourTurn ? "duel.yourTurn" : "duel.theirTurn");
}

export function describeProgress(t: Translator, { status, side, isInvitation, you }: DuelSummary): string {
  if (status !== "waiting") return t("game.guessNumber", { number: you.turns.length + 1 });
  if (!isInvitation) return t("duel.nobodyHasJoined");
  return t(side === "first" ? "duel.youHaveInvitedThem" : "duel.theyHaveInvitedYou");
}

const isSeated = ({ status, side, isInvitation }: Duel) =>
  status !== "waiting" || side === "first" || isInvitation;

const POLL_MS = 6000;

/** The duel, kept live. */
export function useDuel(initial: Duel) {
  const t = useTranslator();
  // No event says that somebody has gone quiet, and none reaches a visitor who has yet to join.
  const options = useTRPC().duel.get.queryOptions(
    { duelId: initial.id },
    {
      refetchInterval: ({ state: { data = initial, error } }) =>
        !error && (data.opponentHere || !isSeated(data)) && POLL_MS,
    },
  );
  const { data: duel, error } = usePreloadedQuery(options, initial);
  const gone = codeOf(error) === "NOT_FOUND" ? messageOf(t, error) : null;
  const enabled = isSeated(duel) && !gone;
  useLive([options.queryKey], { enabled, urgent: duel.clockSeconds !== null && duel.status !== "finished" });
  usePresence(duel.id, enabled, duel.game === null);
  useTitlePrefix(duel.yourTurn && !gone ? `${t("duel.yourTurn")} · ` : "");
  return { duel, gone };
}

/** Your side is played as any game is. Whichever of it and its duel has fallen behind the other is read again. */
export function useOwnSide(duelId: string, inDuel: Game): Game {
  const trpc = useTRPC();
  const queries = useQueryClient();
  const { game } = useGame(inDuel);
  const gameId = game.id;
  const lead = game.revision - inDuel.revision;
  useEffect(() => {
    if (lead > 0) void queries.invalidateQueries(trpc.duel.get.queryFilter({ duelId }));
    if (lead < 0) void queries.invalidateQueries(trpc.game.get.queryFilter({ gameId }));
  }, [trpc, queries, duelId, gameId, lead]);
  return game;
}

/** Next rewrites the title at any time, so the prefix is put back whenever it does. */
function useTitlePrefix(prefix: string): void {
  useEffect(() => {
    if (!prefix) return;
    const addPrefix = () => {
      if (!document.title.startsWith(prefix)) document.title = prefix + document.title;
    };
    const observer = new MutationObserver(addPrefix);
    observer.observe(document.head, { childList: true, subtree: true, characterData: true });
    addPrefix();
    return () => {
      observer.disconnect();
      document.title = document.title.replace(prefix, "");
    };
  }, [prefix]);
}

export const useDuelMoveOptions = (duelId: string) =>
  useMoveOptionsFor<Duel>(useTRPC().duel.get.queryKey({ duelId }));
