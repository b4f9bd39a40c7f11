import type { Brief } from "@jotto/engine";
import { lettering, type Spelling, type Turn } from "@jotto/engine/rules";
import { listOf, plural } from "@/ui/plural";
import { inCapitals } from "../board/tiles";

/** The smart computer usually needs fewer. */
const HARD_FROM = 7;
/** By now it has usually narrowed the words to a few. */
const MIDGAME = 4;

export function describeBrief(brief: Brief): string {
  switch (brief.code) {
    case "has":
      return `a word with ${"fhx".includes(brief.letter) ? "an" : "a"} ${inCapitals(brief.letter)}`;
    case "starts":
      return `a word that starts with ${inCapitals(brief.letter)}`;
    case "ends":
      return `a word that ends in ${inCapitals(brief.letter)}`;
    case "double":
      return "a word with a double letter";
    case "same-ends":
      return "a word that starts and ends alike";
    case "one-vowel":
      return "a word with only one vowel, not counting Y";
    case "three-vowels":
      return "a word with three vowels";
    case "no-a-or-e":
      return "a word with no A and no E";
  }
}

function describeHardWord(misses: readonly Turn[], wordsLeft: readonly number[], spelling: Spelling): string {
  const missedBy = (letters: number) =>
    misses
      .filter(({ word, jots }) => jots === lettering(spelling).lengthOf(word) - letters)
      .map(({ word }) => inCapitals(word, spelling));
  const anagrams = missedBy(0);
  if (anagrams.length > 0)
    return `Your word has the same letters as ${listOf(anagrams)}, which the computer tried first.`;
  const neighbours = missedBy(1);
  if (neighbours.length > 1)
    return `Your word hides among others like it. ${listOf(neighbours.slice(-3))} each missed by one letter.`;
  return `Your word was slow to show itself. After ${MIDGAME} guesses, ${plural(wordsLeft[MIDGAME] ?? 0, "word")} still fitted.`;
}

/** What made a word that the computer has found hard or easy. `wordsLeft` is counted at the start, and after each turn. */
export function describeWord(
  turns: readonly Turn[],
  wordsLeft: readonly number[],
  spelling: Spelling,
): string {
  const misses = turns.slice(0, -1);
  if (turns.length >= HARD_FROM) return describeHardWord(misses, wordsLeft, spelling);
  const [giveaway] = misses
    .map((turn, at) => ({ ...turn, before: wordsLeft[at] ?? 0, after: wordsLeft[at + 1] ?? 0 }))
    .filter(({ before, after }) => after > 0 && after < before)
    .sort((a, b) => b.before / b.after - a.before / a.after);
  if (!giveaway) return "The computer was lucky to try your word so soon.";
  const { word, jots, before, after } = giveaway;
  return `The ${jots} for ${inCapitals(word, spelling)} gave the most away. It cut ${plural(before, "word")} down to ${after.toLocaleString("en")}.`;
}
