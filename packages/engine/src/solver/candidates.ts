import type { Lexicon, Rules, Turn } from "../rules";
import { maskOfText, score } from "./score";
import { codeOf, tableOf, type Words } from "./table";

/** All that a strategy may know. The secret is not part of it. */
export interface Position {
  readonly rules: Rules;
  readonly turns: readonly Turn[];
}

export function candidateIndexes(lexicon: Lexicon, { rules, turns }: Position): Words {
  const table = tableOf(lexicon, rules);
  return turns.reduce((words, turn) => {
    const [mask, code] = [maskOfText(table, turn.word), codeOf(turn)];
    return words.filter(
      (word) => score(table, mask, word) === code && (lexicon.words[word] === turn.word) === turn.correct,
    );
  }, table.everyWord);
}

/** The words that fit every reply so far, in the lexicon's order. */
export const candidates = (lexicon: Lexicon, position: Position): string[] =>
  candidateIndexes(lexicon, position).map((word) => lexicon.words[word]!);
