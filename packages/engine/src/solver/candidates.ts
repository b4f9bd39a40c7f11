import { replyTo, sameReply, type Lexicon, type Rules, type Turn } from "../rules";

/** All that a strategy may know. The secret is not part of it. */
export interface Position {
  readonly rules: Rules;
  readonly turns: readonly Turn[];
}

/** The words that fit every reply so far, in the lexicon's order. */
export function candidates(lexicon: Lexicon, { rules, turns }: Position): string[] {
  return lexicon.words.filter((word) =>
    turns.every((turn) => sameReply(replyTo(turn.word, word, rules), turn)),
  );
}
