// How the kinds of game differ. Shared code asks this table, and never names a kind.
import type { Game, GameKind, Match, Transaction } from "@jotto/database";
import { now } from "@/server/platform/runtime";
import { hasEndedEverywhere, HOUR } from "@/server/platform/time";
import { recordStandings } from "../boards/standings";
import { recordProgress } from "./progress";
import { closeRoundIfDone, isRoundOver } from "./rounds";

/** How a viewer stands to a secret. */
interface Sight {
  /** The game that hunts it is theirs. */
  readonly own: boolean;
  /** That game has ended. */
  readonly over: boolean;
  /** It was ended by something other than its player's moves. */
  readonly stopped: boolean;
  readonly hosts: boolean;
  /** The viewer chose the word. */
  readonly picked: boolean;
  /** The match has ended, or the round of it that the game belongs to. */
  readonly overForAll: boolean;
}

interface Kind {
  readonly showsSecret: (sight: Sight) => boolean;
  /** Whether others may still play for the word, so that no public page may hold a trace of it. */
  readonly isInPlay?: (match: Match) => boolean;
  /** Those others are the world at large, so no file may hold a trace of it either. */
  readonly keptOutOfFiles?: true;
  /** The coach is allowed. */
  readonly coached?: true;
  /** It starts from clues, which have a solution in place of a review. Help is noted, and it counts in no statistics. */
  readonly hasClues?: true;
  /** Another player picked the secret. */
  readonly pickedByPerson?: true;
  /** Seats move in turn, through the match. Its games are out of reach until it ends, and count in no statistics. */
  readonly takesTurns?: true;
  /** Others see the game, so it outlives its player. */
  readonly keptForOthers?: true;
  /** Its host watches, and is told of every move. */
  readonly watched?: true;
  /** Left for this long without a move, the game is given up. */
  readonly abandonedAfter?: number;
  /** What was typed for a word of its list is kept, for the host. */
  readonly keepsMisspellings?: true;
  /** Runs in the transaction of every change to a game, with its match locked. */
  readonly onChange?: (tx: Transaction, game: Pick<Game, "seatId" | "weekId">) => Promise<void>;
  /** Runs in the transaction that ends a game, with its player locked, and its match if that has rounds. */
  readonly onEnd?: (
    tx: Transaction,
    game: Pick<Game, "playerId" | "difficulty" | "startedAt">,
    match?: Match,
  ) => Promise<void>;
}

const onceOver = ({ own, over }: Sight) => own && over;
/** A try is stopped when its player turns out to have another, which may still be open. */
const oncePlayedOut = (sight: Sight) => onceOver(sight) && !sight.stopped;
const isOpen = ({ status }: Match) => status !== "finished";

export const KINDS: Record<GameKind, Kind> = {
  casual: { showsSecret: onceOver, coached: true },
  ranked: { showsSecret: onceOver, abandonedAfter: 48 * HOUR, onEnd: recordStandings },
  daily: {
    showsSecret: oncePlayedOut,
    isInPlay: ({ day }) => !hasEndedEverywhere(day ?? 0, now()),
    keptOutOfFiles: true,
  },
  challenge: {
    showsSecret: (sight) => sight.hosts || oncePlayedOut(sight),
    isInPlay: isOpen,
    pickedByPerson: true,
    keptForOthers: true,
  },
  class: {
    showsSecret: ({ own, over, hosts }) => (own ? over : hosts),
    isInPlay: isOpen,
    keptForOthers: true,
    watched: true,
    keepsMisspellings: true,
    onChange: async (tx, { seatId, weekId }) =>
      seatId && weekId ? recordProgress(tx, { seatId, weekId }) : undefined,
  },
  duel: {
    showsSecret: ({ own, picked, overForAll }) => picked || (own && overForAll),
    pickedByPerson: true,
    takesTurns: true,
    keptForOthers: true,
  },
  puzzle: { showsSecret: onceOver, coached: true, hasClues: true },
  race: {
    showsSecret: ({ overForAll }) => overForAll,
    keptForOthers: true,
    watched: true,
    onEnd: async (tx, _game, match) =>
      match?.status === "playing" ? closeRoundIfDone(tx, match.id) : undefined,
  },
};

export const kindsThat = (trait: keyof Kind) =>
  (Object.keys(KINDS) as GameKind[]).filter((kind) => KINDS[kind][trait]);

/** A secret's place: the match that holds it, if any, and a game that hunts it, if any. */
interface Hiding {
  readonly kind: GameKind;
  readonly match?: Match;
  readonly game: Pick<Game, "playerId" | "status" | "round"> | null;
  readonly pickedBy?: string | null;
}

const isOverForAll = ({ match, game }: Hiding) =>
  match && game?.round ? isRoundOver(match, game.round) : match?.status === "finished";

/** The one answer to "may this viewer see this secret now?". */
export function maySeeSecret(viewerId: string | null | undefined, hiding: Hiding): boolean {
  const { kind, match, game, pickedBy } = hiding;
  const sight = {
    own: game?.playerId === viewerId,
    over: game !== null && game.status !== "playing",
    stopped: game?.status === "stopped",
    hosts: match?.hostId === viewerId,
    picked: pickedBy === viewerId,
    overForAll: isOverForAll(hiding),
  };
  return Boolean(viewerId) && KINDS[kind].showsSecret(sight);
}

/** Whether a game's player may show its secret to everybody. */
export const mayPublishSecret = ({ kind, match, game }: Hiding): boolean =>
  maySeeSecret(game?.playerId, { kind, match, game }) && !(match && KINDS[kind].isInPlay?.(match));
