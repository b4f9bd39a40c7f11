import { count } from "../terminal/output";

/** A game's guesses, the secret last. */
export type Game = readonly string[];

const BAR_WIDTH = 40;
const HARDEST_SHOWN = 5;

export const worstOf = (games: readonly Game[]) =>
  games.reduce((worst, game) => Math.max(worst, game.length), 0);

export const meanOf = (games: readonly Game[]) =>
  games.reduce((sum, game) => sum + game.length, 0) / games.length;

/** How many games took one guess, two guesses, and so on. */
export function tally(games: readonly Game[]): number[] {
  const counts = new Array<number>(worstOf(games)).fill(0);
  for (const { length } of games) counts[length - 1] = (counts[length - 1] ?? 0) + 1;
  return counts;
}

function summary(games: readonly Game[], noun: string): string {
  return `${count(games.length, noun)}: mean ${meanOf(games).toFixed(3)} guesses, worst ${worstOf(games)}`;
}

function histogram(games: readonly Game[]): string[] {
  const counts = tally(games);
  const most = counts.reduce((a, b) => Math.max(a, b));
  return counts.map((amount, index) => {
    const bar = "█".repeat(Math.ceil((BAR_WIDTH * amount) / most));
    return `${String(index + 1).padStart(7)} ${amount.toLocaleString("en").padStart(7)}  ${bar}`.trimEnd();
  });
}

const hardest = (games: readonly Game[]) =>
  games
    .toSorted((a, b) => b.length - a.length)
    .slice(0, HARDEST_SHOWN)
    .map((game) => `  ${game.at(-1)} in ${game.length}: ${game.join(" ")}`);

/** The first `secretCount` games are against the words that the computer itself may hide. */
export function figureLines(games: readonly Game[], secretCount: number): string[] {
  const secrets = secretCount < games.length ? [summary(games.slice(0, secretCount), "common word")] : [];
  return [
    summary(games, "word"),
    ...secrets,
    "",
    "guesses   words",
    ...histogram(games),
    "",
    "Hardest words",
    ...hardest(games),
  ];
}
