// What a kind of game says about itself. Shared code asks these hooks, and never names a kind.
import type { GameKind, Match, Prisma, Seat, Transaction } from "@jotto/database";
import type { Game } from "@jotto/engine";
import type { Translator } from "@jotto/messages";
import { runtime } from "@/server/platform/runtime";
import type { Person } from "@/shared/people";
import type { Misspelt, StoredGame } from "./store";

/** Somebody who would see a secret, and where that is: in a game that hunts it, a match that holds it, or both. */
export interface SecretAccess {
  readonly viewerId: string;
  readonly game: Pick<StoredGame, "playerId" | "status" | "round" | "assignment"> | null;
  readonly match?: Match;
  /** The player who chose the word, where a seat did. */
  readonly pickedBy?: string | null;
}

/** Work that a server does on a timer. It is safe to run on several at once. */
export interface Chore {
  readonly run: (stopping: AbortSignal) => Promise<void>;
  readonly every: number;
}

/** A match that is waiting for a player. */
export interface Need {
  readonly kind: GameKind;
  readonly matchId: string;
  /** With "clock" and "round", time is running or is about to. */
  readonly reason: "invited" | "joined" | "turn" | "clock" | "round";
  readonly round: number;
  /** Null where that is the computer, or a whole room. */
  readonly opponent: Person | null;
}

/** For the kinds that are played from seats. The caller has locked the matches. */
interface MatchHooks {
  /** Selects the matches that somebody new could still enter. */
  readonly open?: Prisma.MatchWhereInput;
  /** Ends a match for good. */
  readonly close?: (tx: Transaction, match: Match) => Promise<void>;
  /** These seats are about to lose their players. */
  readonly onLeave: (tx: Transaction, seats: Prisma.SeatWhereInput) => Promise<void>;
  /** The player at this seat was expected, and now has the board in view. */
  readonly onArrive?: (tx: Transaction, seat: Seat) => Promise<void>;
  /** This player has blocked another who sits in the match, which has not ended. */
  readonly onBlock?: (tx: Transaction, match: Match, playerId: string) => Promise<void>;
  /** This player is about to be deleted, and has left their seats. */
  readonly onHostGone?: (tx: Transaction, hostId: string) => Promise<void>;
}

export interface Kind {
  readonly showsSecret: (access: SecretAccess) => boolean;
  /** Who may yet play for the word. While anybody may, no public page holds it, and for "anyone" no file does. */
  readonly stillOpenTo?: (game: StoredGame) => "anyone" | "invited" | null;
  /** Only where a person may pick the secret. That can be any word, and is masked if it offends. */
  readonly isPickedByPerson?: (game: StoredGame) => boolean | Promise<boolean>;
  readonly coached?: true;
  /** Its words earn stars. */
  readonly starred?: true;
  readonly inStatistics: boolean;
  /** Left out of lists of games until its seat has an outcome, since its match is listed instead. */
  readonly listedAsMatch?: true;
  /** Applies any deadline that has passed to an open game. True if that changed the game. */
  readonly settle?: (game: StoredGame) => Promise<boolean>;
  /** Throws to refuse a move. It may return a further write, which runs once the match is locked and the game saved. */
  readonly onMove?: (
    game: StoredGame,
    next: Game,
  ) => Promise<((tx: Transaction) => Promise<void>) | undefined>;
  /** Runs in the transaction that ends a game, with its match locked. */
  readonly onEnd?: (tx: Transaction, game: StoredGame) => Promise<void>;
  readonly onMisspelling?: (game: StoredGame, slip: Misspelt) => Promise<void>;
  /** The player who is told of every move. */
  readonly watcherOf?: (game: StoredGame) => string | null | undefined;
  /** What to call whoever is playing it, where that is not just their seat's name. */
  readonly aliasOf?: (game: StoredGame) => Promise<string | null>;
  /** The other side, for a review. */
  readonly opponentOf?: (t: Translator, game: StoredGame) => Promise<{ name: string; game: StoredGame }>;
  /** Extends the time limits that run from a last move, after the site was down for `pause` milliseconds. */
  readonly onLongOutage?: (tx: Transaction, pause: number) => Promise<void>;
  /** Its matches that are waiting for this player. */
  readonly needsOf?: (playerId: string) => Promise<Need[]>;
  readonly chores?: readonly Chore[];
  readonly match?: MatchHooks;
}

declare module "@/server/platform/runtime" {
  interface Runtime {
    readonly kinds: Record<GameKind, Kind>;
  }
}

export const kindOf = ({ kind }: { kind: GameKind }): Kind => runtime().kinds[kind];

export const everyKind = () => Object.entries(runtime().kinds) as [GameKind, Kind][];

export const kindsWhere = (test: (kind: Kind) => unknown): GameKind[] =>
  everyKind().flatMap(([name, kind]) => (test(kind) ? name : []));

export const kindsInStatistics = (): GameKind[] => kindsWhere(({ inStatistics }) => inStatistics);

export const isOwnAndOver = ({ viewerId, game }: SecretAccess): boolean =>
  game?.playerId === viewerId && game.status !== "playing";

/** The one answer to "may this viewer see this secret now?". */
export const maySeeSecret = (
  viewerId: string | null | undefined,
  place: Omit<SecretAccess, "viewerId"> & { kind: GameKind },
): boolean => (viewerId ? kindOf(place).showsSecret({ ...place, viewerId }) : false);

/** Where a game's secret is. */
export const placeOf = (game: StoredGame) => ({ kind: game.kind, match: game.seat?.match, game });
