import { setApart, STANDARD_LENGTH, type Rules } from "@jotto/engine/rules";
import type { Translator } from "@jotto/messages";
import { nameIfForeign } from "../words/word-list";
import type { GameSummary } from "./game";
import { KINDS } from "./kinds";

export const nameOfMode = (t: Translator, mode: GameSummary["mode"]) =>
  t(mode === "player-guesses" ? "common.findAWord" : "common.stumpTheComputer");

export const titleOf = (t: Translator, game: GameSummary) =>
  KINDS[game.kind].title?.(t, game) ?? nameOfMode(t, game.mode);

const variantsOf = (t: Translator, { repeats, feedback }: Rules) => [
  !repeats && t("game.noRepeatedLetters"),
  feedback === "placed" && t("game.placesTold"),
];

/** "5 letters, no repeated letters, 15 guesses". */
export const describeRules = (t: Translator, rules: Rules): string =>
  [
    t("game.letters", { count: rules.length }),
    nameIfForeign(t, rules.language),
    ...variantsOf(t, rules),
    rules.guessLimit && t("count.guesses", { count: rules.guessLimit }),
  ]
    .filter(Boolean)
    .join(", ");

/** How a game was set up, in a few words. */
export function describeSetup(t: Translator, game: GameSummary): string {
  const { kind, difficulty, strategy, rules, listName, offline } = game;
  const parts = [
    offline ? t("game.offline") : KINDS[kind].banner?.(t),
    rules.bank
      ? t("game.wordBank")
      : (listName ?? rules.length !== STANDARD_LENGTH) && t("game.letters", { count: rules.length }),
    KINDS[kind].level?.(t) ?? (difficulty && t(`level.${difficulty}`)),
    strategy && t(`game.computer.${strategy}`),
    // A list that names no language may be in any.
    (!listName || rules.language) && nameIfForeign(t, rules.language),
    ...variantsOf(t, rules),
    listName && setApart(listName),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** Where a game stands, in a few words. */
export function describeStanding(t: Translator, game: GameSummary): string {
  const { status, mode, turns, guessesLeft, outcome } = game;
  const count = turns.length;
  if (outcome) {
    const name = t(`game.outcome.${outcome}`);
    return mode === "computer-guesses" ? t("game.outcomeItTook", { outcome: name, count }) : name;
  }
  if (status === "playing")
    return guessesLeft === null
      ? t("game.guessNumber", { number: count + 1 })
      : t("game.guessesLeft", { count: guessesLeft });
  if (status === "solved") return t(mode === "player-guesses" ? "game.solvedIn" : "game.foundIn", { count });
  return t(`game.status.${status}`);
}
