import { STANDARD_LENGTH } from "@jotto/engine/rules";
import { plural } from "@/ui/plural";
import type { GameSummary } from "./game";

export const MODE_NAMES = { "player-guesses": "You guess", "computer-guesses": "Computer guesses" };
export const DIFFICULTY_NAMES = { easy: "Easy", medium: "Medium", hard: "Hard" };
export const STRATEGY_NAMES = { random: "Random", smart: "Smart" };

export const guesses = (count: number) => plural(count, "guess", "guesses");

/** How a game was set up, in a few words. */
export function describeSetup({ difficulty, strategy, rules, listName }: GameSummary): string {
  return [
    difficulty && DIFFICULTY_NAMES[difficulty],
    strategy && STRATEGY_NAMES[strategy],
    (listName ?? rules.length !== STANDARD_LENGTH) && `${rules.length} letters`,
    listName,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** Where a game stands, in a few words. */
export function describeStanding({ status, mode, turns, guessesLeft }: GameSummary): string {
  switch (status) {
    case "playing":
      return guessesLeft === null ? `Guess ${turns.length + 1}` : `${guesses(guessesLeft)} left`;
    case "solved":
      return `${mode === "player-guesses" ? "Solved" : "Found"} in ${turns.length}`;
    case "out-of-guesses":
      return "Out of guesses";
    case "stumped":
      return "Stumped";
    case "resigned":
      return "Given up";
  }
}
