import { accept, refuse, type Lexicon, type Result, type Rules } from "../rules";
import { resign } from "./game";
import { makeGuess, newPlayerGame, playerStatus, type GuessMove, type PlayerGame } from "./player-game";

export type Seat = "host" | "guest";
export type Outcome = "won" | "lost" | "drawn";

/** Two ordinary games, played in turn. Each seat guesses at the other's word. */
export type Duel = Readonly<Record<Seat, PlayerGame>>;

export const otherSeat = (seat: Seat): Seat => (seat === "host" ? "guest" : "host");

export function newDuel(rules: Rules, words: Record<Seat, string>): Duel {
  return { host: newPlayerGame(rules, words.guest), guest: newPlayerGame(rules, words.host) };
}

const isPlaying = (half: PlayerGame) => playerStatus(half) === "playing";

/** Null once the duel is over. The guest always answers the host's turn, even a winning one. */
export function seatToMove({ host, guest }: Duel): Seat | null {
  if (host.resigned || guest.resigned) return null;
  if (guest.guesses.length < host.guesses.length) return "guest";
  return isPlaying(host) && isPlaying(guest) ? "host" : null;
}

export function outcomeFor(duel: Duel, seat: Seat): Outcome | null {
  if (seatToMove(duel) !== null) return null;
  const standing = (half: PlayerGame) => (half.resigned ? -1 : Number(playerStatus(half) === "solved"));
  const lead = standing(duel[seat]) - standing(duel[otherSeat(seat)]);
  return lead === 0 ? "drawn" : lead > 0 ? "won" : "lost";
}

/** A move that was already made gives back the very same duel. */
export function duelGuess(duel: Duel, seat: Seat, move: GuessMove, lexicon: Lexicon): Result<Duel> {
  const half = makeGuess(duel[seat], move, lexicon);
  if (half.ok && half.value === duel[seat]) return accept(duel);
  const toMove = seatToMove(duel);
  if (toMove !== seat) return refuse({ code: toMove ? "not-your-turn" : "game-over" });
  return half.ok ? accept({ ...duel, [seat]: half.value }) : half;
}

export function resignDuel(duel: Duel, seat: Seat): Duel {
  return seatToMove(duel) === null ? duel : { ...duel, [seat]: resign(duel[seat]) };
}

/** One side of a finished duel as a game of its own. If the duel cut it short, its guesses ran out there. */
export function finishedHalf(duel: Duel, seat: Seat): PlayerGame {
  const half = duel[seat];
  return isPlaying(half) ? { ...half, rules: { ...half.rules, guessLimit: half.guesses.length } } : half;
}
