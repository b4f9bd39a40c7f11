import { count } from "../terminal/output";
import { meanOf, tally, worstOf, type Game } from "./figures";

/** Each player's games, against the same words in the same order. */
type Results = Record<"bot" | "random" | "smart", readonly Game[]>;

const PLAYERS = ["bot", "random", "smart"] as const;
const BAR_WIDTH = 14;
const LOSSES_SHOWN = 5;

const row = (label: string, cells: string[]) =>
  (label.padStart(7) + cells.map((cell) => cell.padEnd(BAR_WIDTH + 9)).join("")).trimEnd();
const figure = (text: string) => text.padStart(8);
const heading = (label: string) => row(label, PLAYERS.map(figure));

function summary(results: Results, amount: number, noun: string): string[] {
  const cells = (measure: (games: readonly Game[]) => string) =>
    PLAYERS.map((player) => figure(measure(results[player].slice(0, amount))));
  const means = cells((games) => meanOf(games).toFixed(3));
  const worsts = cells((games) => String(worstOf(games)));
  return [count(amount, noun), heading(""), row("mean", means), row("worst", worsts), ""];
}

/** The three share one scale, so that their bars can be compared. */
function histograms(results: Results): string[] {
  const tallies = PLAYERS.map((player) => tally(results[player]));
  const most = Math.max(...tallies.flat());
  const cell = (amount = 0) =>
    `${figure(amount.toLocaleString("en"))} ${"█".repeat(Math.ceil((BAR_WIDTH * amount) / most))}`;
  return Array.from({ length: Math.max(...tallies.map(({ length }) => length)) }, (_, index) => {
    const cells = tallies.map((counts) => cell(counts[index]));
    return row(String(index + 1), cells);
  });
}

function losses({ bot, smart }: Results): string[] {
  const lost = bot
    .map((game, index) => ({ game, rival: smart[index] ?? [] }))
    .filter(({ game, rival }) => game.length > rival.length)
    .sort((a, b) => b.game.length - b.rival.length - (a.game.length - a.rival.length));
  if (lost.length === 0) return ["The bot never needed more guesses than smart."];
  return [
    "Where the bot lost most to smart",
    ...lost
      .slice(0, LOSSES_SHOWN)
      .flatMap(({ game, rival }) => [
        `  ${game.at(-1)} in ${game.length}, against ${rival.length}`,
        `    bot:   ${game.join(" ")}`,
        `    smart: ${rival.join(" ")}`,
      ]),
  ];
}

/** The first `secretCount` games are against the words that the computer itself may hide. */
export function comparisonLines(results: Results, secretCount: number): string[] {
  const total = results.bot.length;
  return [
    ...summary(results, total, "word"),
    ...(secretCount < total ? summary(results, secretCount, "common word") : []),
    heading("guesses"),
    ...histograms(results),
    "",
    ...losses(results),
  ];
}
