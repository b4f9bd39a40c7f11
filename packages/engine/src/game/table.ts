// Two to six people round one device. Two each hide a word for the other. With more, one hides and the rest hunt.
import type { Status } from "./player-game";

export const TABLE_SIZE = { least: 2, most: 6 };

/** One person's game, as far as the order of play needs it. */
interface Hunt {
  readonly status: Status;
  readonly turns: readonly unknown[];
}

/** People by their place at the table. Each round begins one place further on. */
export function rolesIn(people: number, round: number) {
  const order = Array.from({ length: people }, (_, at) => (round + at) % people);
  return people === 2
    ? { hiders: order, hunters: order }
    : { hiders: order.slice(0, 1), hunters: order.slice(1) };
}

/** The word that each hunter is after, from those that the hiders have hidden. */
export const wordsToHunt = (hidden: readonly string[], hunters: number): string[] =>
  Array.from({ length: hunters }, (_, at) => hidden[(at + 1) % hidden.length]!);

/** The hunt whose guess it is, or null once the round is over. Everybody gets as many guesses as the first to find their word. */
export function huntToMove(hunts: readonly Hunt[]): number | null {
  const last = Math.min(...hunts.map(({ status, turns }) => (status === "solved" ? turns.length : Infinity)));
  const played = hunts.map(({ status, turns }) => (status === "playing" ? turns.length : Infinity));
  const fewest = Math.min(...played);
  return fewest < last ? played.indexOf(fewest) : null;
}

/** Who gets a point for a round that is over: each finder, or else a lone hider. */
export function winnersOf(people: number, round: number, hunts: readonly Hunt[]): number[] {
  const { hiders, hunters } = rolesIn(people, round);
  const finders = hunters.filter((_, at) => hunts[at]?.status === "solved");
  return finders.length > 0 || hiders.length > 1 ? finders : hiders;
}
