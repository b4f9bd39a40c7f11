import type { Lexicon, Rules, Turn } from "../rules";
import { maskOfText, score } from "./score";
import { codeOf, tableOf, type Words } from "./table";

/** All that a strategy may know. The secret is not part of it. */
export interface Position {
  readonly rules: Rules;
  readonly turns: readonly Turn[];
}

/** The words that fit at the start, and after each turn. */
function narrowing(lexicon: Lexicon, { rules, turns }: Position): Words[] {
  const table = tableOf(lexicon, rules);
  let words = table.everyWord;
  const after = turns.map((turn) => {
    const mask = maskOfText(table, turn.word);
    const code = codeOf(turn);
    return (words = words.filter(
      (word) => score(table, mask, word) === code && (lexicon.words[word] === turn.word) === turn.correct,
    ));
  });
  return [table.everyWord, ...after];
}

export const candidateIndexes = (lexicon: Lexicon, position: Position): Words =>
  narrowing(lexicon, position).at(-1)!;

/** How many words fit at the start, and after each turn. */
export const candidateCounts = (lexicon: Lexicon, position: Position): number[] =>
  narrowing(lexicon, position).map((words) => words.length);

/** The words that fit every reply so far, in the lexicon's order. */
export const candidates = (lexicon: Lexicon, position: Position): string[] =>
  candidateIndexes(lexicon, position).map((word) => lexicon.words[word]!);
