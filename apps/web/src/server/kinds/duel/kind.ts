import type { Match, Prisma, Transaction } from "@jotto/database";
import { makeGuess, otherSide, sideToMove, turnsOf, type Game, type PlayerGame } from "@jotto/engine";
import { nameOf } from "@/shared/people";
import { Problem, refused, requireAccepted } from "@/shared/problem";
import type { Kind } from "@/server/games/kind";
import { lexiconFor, saveGame, type StoredGame } from "@/server/games/store";
import { now, runtime } from "@/server/platform/runtime";
import { HOUR, SECOND } from "@/server/platform/time";
import { isCalledOff, requireDuel, sideOf, type StoredDuel } from "./store";
import {
  arrive,
  callOff,
  clearCalledOff,
  forfeit,
  hasNotBegun,
  markArrived,
  passTurn,
  settleClock,
  settleClocks,
  withdraw,
} from "./turns";
import { duelsNeeding } from "./view";

const duelOf = ({ seat }: StoredGame) => requireDuel(seat?.matchId ?? "");

/** The computer's game after its answer, if one is due. Its strategy is given its own turns, and never the word. */
async function computerMoveAfter(
  { seats, state }: StoredDuel,
  first: PlayerGame,
): Promise<PlayerGame | null> {
  const { computer, game } = seats.second;
  if (!computer || sideToMove({ ...state, first }) !== "second") return null;
  const lexicon = await lexiconFor(game);
  const turns = turnsOf(game.state);
  const word = await runtime().solver.guess(lexicon, { ...computer, rules: game.state.rules, turns });
  return requireAccepted(makeGuess(game.state, { turn: turns.length, word: word ?? "" }, lexicon));
}

/**
 * Checks the turn without a lock. That is safe: a side loses its turn only by its own move or by the duel's end, and
 * either changes its game's revision, so a stale save fails.
 */
async function onMove(game: StoredGame, next: Game) {
  const duel = await duelOf(game);
  const played = next as PlayerGame;
  if (duel.match.status === "waiting") throw new Problem("duel-not-begun");
  // The game may have moved on since it was read. Its save then fails, and the move is judged again.
  const side = sideOf(duel, game.seatId);
  const isCurrent = duel.seats[side].game.revision === game.revision;
  if (isCurrent && !played.resigned && duel.toMove !== side) throw refused({ code: "not-your-turn" });
  const answer = isCurrent ? await computerMoveAfter(duel, played) : null;
  return async (tx: Transaction) => {
    if (answer) await saveGame(tx, duel.seats.second.game, answer);
    // A move counts as arriving, since an API client may never report that it has the board in view.
    if (duel.seats[side].expectedBy) await markArrived(tx, duel.seats[side].id);
    await passTurn(tx, duel.match.id, duel.toMove);
  };
}

async function onLeave(tx: Transaction, seats: Prisma.SeatWhereInput): Promise<void> {
  const where = { AND: [seats, { match: { status: { not: "finished" as const } } }] };
  for (const { id, matchId } of await tx.seat.findMany({ where })) {
    const duel = await requireDuel(matchId, tx);
    if (hasNotBegun(duel)) await callOff(tx, duel, sideOf(duel, id));
    else await forfeit(tx, duel, sideOf(duel, id), "left");
  }
}

/** A duel that is under way is played out, or a block would be a way to dodge a loss. */
async function onBlock(tx: Transaction, { id }: Match, playerId: string): Promise<void> {
  const duel = await requireDuel(id, tx);
  if (hasNotBegun(duel)) await callOff(tx, duel, duel.seats.first.playerId === playerId ? "first" : "second");
}

export const duelKind: Kind = {
  showsSecret: ({ viewerId, game, match, pickedBy }) =>
    pickedBy === viewerId ||
    (game?.playerId === viewerId && match?.status === "finished" && !isCalledOff(match)),
  isPickedByPerson: async (game) => (await duelOf(game)).seats.second.holder !== "computer",
  inStatistics: false,
  listedAsMatch: true,
  settle: async ({ seat }) => seat !== null && settleClock(seat.match),
  onMove,
  async opponentOf(t, game) {
    const duel = await duelOf(game);
    const other = duel.seats[otherSide(sideOf(duel, game.seatId))];
    return { name: other.computer ? t("people.theComputer") : nameOf(t, other.person), game: other.game };
  },
  async onLongOutage(tx, pause) {
    await tx.$executeRaw`
      UPDATE "Match" SET "movedAt" = LEAST("movedAt" + ${pause}::float8 * interval '1 millisecond', ${now()})
      WHERE kind = 'duel' AND status = 'playing' AND deadline IS NULL`;
  },
  needsOf: duelsNeeding,
  chores: [
    { run: settleClocks, every: 5 * SECOND },
    { run: clearCalledOff, every: HOUR },
  ],
  match: { open: { status: "waiting" }, close: withdraw, onLeave, onArrive: arrive, onBlock },
};
