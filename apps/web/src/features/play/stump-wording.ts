import type { Brief } from "@jotto/engine";
import { lettering, type Spelling, type Turn } from "@jotto/engine/rules";
import type { Translator } from "@jotto/messages";
import { inCapitals } from "../board/tiles";

/** The smart computer usually needs fewer. */
const HARD_FROM = 7;
/** By now it has usually narrowed the words to a few. */
const MIDGAME = 4;

export const describeBrief = (t: Translator, brief: Brief): string =>
  t(`stump.brief.${brief.code}`, { letter: "letter" in brief ? inCapitals(brief.letter) : "" });

function describeHardWord(
  t: Translator,
  misses: readonly Turn[],
  wordsLeft: readonly number[],
  spelling: Spelling,
): string {
  const missedBy = (letters: number) =>
    misses
      .filter(({ word, jots }) => jots === lettering(spelling).lengthOf(word) - letters)
      .map(({ word }) => inCapitals(word, spelling));
  const anagrams = missedBy(0);
  if (anagrams.length > 0) return t("stump.sameLettersAs", { words: t.format.list(anagrams) });
  const neighbours = missedBy(1);
  if (neighbours.length > 1)
    return t("stump.hidesAmongOthers", { words: t.format.list(neighbours.slice(-3)) });
  return t("stump.slowToShowItself", { guesses: MIDGAME, left: wordsLeft[MIDGAME] ?? 0 });
}

/** What made a word that the computer has found hard or easy. `wordsLeft` is counted at the start, and after each turn. */
export function describeWord(
  t: Translator,
  turns: readonly Turn[],
  wordsLeft: readonly number[],
  spelling: Spelling,
): string {
  const misses = turns.slice(0, -1);
  if (turns.length >= HARD_FROM) return describeHardWord(t, misses, wordsLeft, spelling);
  const [giveaway] = misses
    .map((turn, at) => ({ ...turn, before: wordsLeft[at] ?? 0, after: wordsLeft[at + 1] ?? 0 }))
    .filter(({ before, after }) => after > 0 && after < before)
    .sort((a, b) => b.before / b.after - a.before / a.after);
  if (!giveaway) return t("stump.computerWasLucky");
  const { word, jots, before, after } = giveaway;
  return t("stump.gaveTheMostAway", { jots, word: inCapitals(word, spelling), before, after });
}
