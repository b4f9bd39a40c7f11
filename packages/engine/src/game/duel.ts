import { accept, refuse, type Lexicon, type Result, type Rules } from "../rules";
import { resign } from "./game";
import { makeGuess, newPlayerGame, playerStatus, stop, type GuessMove, type PlayerGame } from "./player-game";

/** The host moves first. */
export type Side = "host" | "guest";
export type Outcome = "won" | "lost" | "drawn";

/** Two ordinary games, played in turn. Each side guesses at the other's word. */
export type Duel = Readonly<Record<Side, PlayerGame>>;

export const otherSeat = (side: Side): Side => (side === "host" ? "guest" : "host");

export function newDuel(rules: Rules, words: Record<Side, string>): Duel {
  return { host: newPlayerGame(rules, words.guest), guest: newPlayerGame(rules, words.host) };
}

const isPlaying = (half: PlayerGame) => playerStatus(half) === "playing";

/** Null once the duel is over. The guest always answers the host's turn, even a winning one. */
export function seatToMove({ host, guest }: Duel): Side | null {
  if ([host, guest].some((half) => half.resigned || half.stopped)) return null;
  if (guest.guesses.length < host.guesses.length) return "guest";
  return isPlaying(host) && isPlaying(guest) ? "host" : null;
}

export function outcomeFor(duel: Duel, side: Side): Outcome | null {
  if (seatToMove(duel) !== null) return null;
  const standing = (half: PlayerGame) => (half.resigned ? -1 : Number(playerStatus(half) === "solved"));
  const lead = standing(duel[side]) - standing(duel[otherSeat(side)]);
  return lead === 0 ? "drawn" : lead > 0 ? "won" : "lost";
}

/** A move that was already made gives back the very same duel. */
export function duelGuess(duel: Duel, side: Side, move: GuessMove, lexicon: Lexicon): Result<Duel> {
  const half = makeGuess(duel[side], move, lexicon);
  if (half.ok && half.value === duel[side]) return accept(duel);
  const toMove = seatToMove(duel);
  if (toMove !== side) return refuse({ code: toMove ? "not-your-turn" : "game-over" });
  return half.ok ? accept({ ...duel, [side]: half.value }) : half;
}

export function resignDuel(duel: Duel, side: Side): Duel {
  return seatToMove(duel) === null ? duel : { ...duel, [side]: resign(duel[side]) };
}

/** One side of a finished duel as a game of its own. */
export const finishedHalf = (duel: Duel, side: Side): PlayerGame => stop(duel[side]);
