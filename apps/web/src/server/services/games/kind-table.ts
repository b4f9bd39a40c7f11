// How the kinds of game differ. Shared code asks this table, and never names a kind.
import type { Game, GameKind, Match, Transaction } from "@jotto/database";
import { announceChange } from "@/server/platform/events";
import { now } from "@/server/platform/runtime";
import { dayOf, HOUR } from "@/server/platform/time";
import { recordStandings } from "../boards/standings";

/** How a viewer stands to a secret. */
interface Sight {
  /** The game that hunts it is theirs. */
  readonly own: boolean;
  /** That game has ended. */
  readonly over: boolean;
  readonly hosts: boolean;
  readonly matchOver: boolean;
}

interface Kind {
  readonly showsSecret: (sight: Sight) => boolean;
  /** Whether the world at large may still play for the word, so that no file may hold a trace of it. */
  readonly isEmbargoed?: (match: Match) => boolean;
  /** The coach is allowed. */
  readonly coached?: true;
  /** Another player picked the secret. */
  readonly pickedByPerson?: true;
  /** Seats move in turn, through the match. Its games are out of reach until it ends, and count in no statistics. */
  readonly takesTurns?: true;
  /** Others see the game, so it outlives its player. */
  readonly keptForOthers?: true;
  /** Left for this long without a move, the game is given up. */
  readonly abandonedAfter?: number;
  /** Runs in the transaction that ends a game, with its player locked. */
  readonly onEnd?: (
    tx: Transaction,
    game: Pick<Game, "playerId" | "difficulty" | "startedAt">,
    match?: Match,
  ) => Promise<void>;
}

const onceOver = ({ own, over }: Sight) => own && over;

export const KINDS: Record<GameKind, Kind> = {
  casual: { showsSecret: onceOver, coached: true },
  ranked: { showsSecret: onceOver, abandonedAfter: 48 * HOUR, onEnd: recordStandings },
  daily: { showsSecret: onceOver, isEmbargoed: ({ day }) => day === dayOf(now()) },
  challenge: {
    showsSecret: (sight) => sight.hosts || onceOver(sight),
    pickedByPerson: true,
    keptForOthers: true,
  },
  class: {
    showsSecret: ({ own, over, hosts }) => over && (own || hosts),
    keptForOthers: true,
    onEnd: (tx, _game, match) => announceChange(tx, [match?.hostId]),
  },
  duel: {
    showsSecret: ({ own, matchOver }) => own && matchOver,
    pickedByPerson: true,
    takesTurns: true,
    keptForOthers: true,
  },
};

export const kindsThat = (trait: keyof Kind) =>
  (Object.keys(KINDS) as GameKind[]).filter((kind) => KINDS[kind][trait]);

/** A secret's place: the match that holds it, if any, and a game that hunts it, if any. */
interface Hiding {
  readonly kind: GameKind;
  readonly match?: Match;
  readonly game: Pick<Game, "playerId" | "status"> | null;
}

/** The one answer to "may this viewer see this secret now?". */
export const maySeeSecret = (viewerId: string | null | undefined, { kind, match, game }: Hiding): boolean =>
  Boolean(viewerId) &&
  KINDS[kind].showsSecret({
    own: game?.playerId === viewerId,
    over: game !== null && game.status !== "playing",
    hosts: match?.hostId === viewerId,
    matchOver: match?.status === "finished",
  });
