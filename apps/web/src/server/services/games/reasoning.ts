import { candidates, deduce, type Lexicon, type Position } from "@jotto/engine";

export const FEW_WORDS = 12;

/** What the replies have shown. It is given a position, and so cannot depend on the secret. */
export function reasonAbout(lexicon: Lexicon, position: Position, { nameWords }: { nameWords: boolean }) {
  const { steps, leads, letters } = deduce(position);
  const left = candidates(lexicon, position);
  return {
    steps: steps.map((inferences) => inferences.map(({ text }) => text)),
    leads: leads.map(({ text }) => text),
    letters,
    wordsLeft: left.length,
    words: nameWords && left.length <= FEW_WORDS ? left : [],
  };
}
