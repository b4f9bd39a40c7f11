import { setApart, STANDARD_LENGTH, type Rules } from "@jotto/engine/rules";
import { guesses } from "@/ui/plural";
import { nameIfNotEnglish } from "../words/word-list";
import type { GameSummary } from "./game";
import { KINDS } from "./kinds";
import { LEVEL_NAMES } from "./level-names";

export const MODE_NAMES = { "player-guesses": "Find a word", "computer-guesses": "Stump the computer" };
export const DIFFICULTY_NAMES = { easy: "Easy", medium: "Medium", hard: "Hard" };

export const STATUS_NAMES = {
  playing: "In progress",
  solved: "Solved",
  "out-of-guesses": "Out of guesses",
  stumped: "No word fits",
  resigned: "Given up",
  stopped: "Ended early",
};

export const OUTCOME_NAMES = { won: "Won", lost: "Lost", drawn: "Drawn" };

export const titleOf = (game: GameSummary) => KINDS[game.kind].title?.(game) ?? MODE_NAMES[game.mode];

const variantsOf = ({ repeats, feedback, language }: Rules) => [
  nameIfNotEnglish(language),
  !repeats && "no repeated letters",
  feedback === "placed" && "places told",
];

/** "5 letters, no repeated letters, 15 guesses". */
export const describeRules = (rules: Rules): string =>
  [`${rules.length} letters`, ...variantsOf(rules), rules.guessLimit && guesses(rules.guessLimit)]
    .filter(Boolean)
    .join(", ");

/** How a game was set up, in a few words. */
export function describeSetup({ kind, difficulty, strategy, rules, listName, offline }: GameSummary): string {
  const parts = [
    offline ? "Offline" : KINDS[kind].banner,
    rules.bank ? "Word bank" : (listName ?? rules.length !== STANDARD_LENGTH) && `${rules.length} letters`,
    KINDS[kind].level ?? (difficulty && DIFFICULTY_NAMES[difficulty]),
    strategy && `${LEVEL_NAMES[strategy]} computer`,
    ...variantsOf(rules),
    listName && setApart(listName),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** Where a game stands, in a few words. */
export function describeStanding({ status, mode, turns, guessesLeft, outcome }: GameSummary): string {
  if (outcome)
    return OUTCOME_NAMES[outcome] + (mode === "computer-guesses" ? `: it took ${turns.length}` : "");
  if (status === "playing")
    return guessesLeft === null ? `Guess ${turns.length + 1}` : `${guesses(guessesLeft)} left`;
  if (status === "solved") return `${mode === "player-guesses" ? "Solved" : "Found"} in ${turns.length}`;
  return STATUS_NAMES[status];
}
