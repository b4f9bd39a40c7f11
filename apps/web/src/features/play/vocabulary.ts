import { STANDARD_LENGTH } from "@jotto/engine/rules";
import { plural } from "@/ui/plural";
import type { GameSummary } from "./game";

export const MODE_NAMES = { "player-guesses": "You guess", "computer-guesses": "Computer guesses" };
export const DIFFICULTY_NAMES = { easy: "Easy", medium: "Medium", hard: "Hard" };
export const STRATEGY_NAMES = { random: "Random", smart: "Smart" };

export const guesses = (count: number) => plural(count, "guess", "guesses");

export const STATUS_NAMES = {
  playing: "In progress",
  solved: "Solved",
  "out-of-guesses": "Out of guesses",
  stumped: "Stumped",
  resigned: "Given up",
};

export const titleOf = ({ mode, dailyNumber }: GameSummary) =>
  dailyNumber === null ? MODE_NAMES[mode] : `Daily word #${dailyNumber}`;

/** How a game was set up, in a few words. */
export function describeSetup({ kind, difficulty, strategy, rules, listName }: GameSummary): string {
  if (kind === "daily") return "One try";
  const parts = [
    kind === "ranked" && "Ranked",
    (listName ?? rules.length !== STANDARD_LENGTH) && `${rules.length} letters`,
    difficulty && DIFFICULTY_NAMES[difficulty],
    strategy && STRATEGY_NAMES[strategy],
    listName,
  ];
  return parts.filter(Boolean).join(" · ");
}

/** Where a game stands, in a few words. */
export function describeStanding({ status, mode, turns, guessesLeft }: GameSummary): string {
  if (status === "playing")
    return guessesLeft === null ? `Guess ${turns.length + 1}` : `${guesses(guessesLeft)} left`;
  if (status === "solved") return `${mode === "player-guesses" ? "Solved" : "Found"} in ${turns.length}`;
  return STATUS_NAMES[status];
}
