import { useState } from "react";
import { Button } from "@/ui/button";
import { listOf } from "@/ui/plural";
import { TableTop } from "../board/table-top";
import { TilePicture } from "../board/tile-picture";
import { inCapitals } from "../board/tiles";
import { Guide, StepButton, useGuideKeys, type Heading, type Onward } from "./guide";

interface Guess {
  word: string;
  /** One for each of the words left. */
  scores: number[];
}

interface Props {
  heading: Heading;
  onward: Onward;
  words: string[];
  guesses: Guess[];
  best: string;
  task: string;
  /** A worked example: its button makes the choice. */
  isWorked: boolean;
}

function describeGuess({ word, scores }: Guess, isBest: boolean): string {
  const guess = inCapitals(word);
  const different = new Set(scores).size;
  if (different === 1)
    return `${guess} scores ${scores[0]} against all three, so it tells you nothing. Try another.`;
  const scored = `${guess} scores ${listOf(scores.map(String))}.`;
  return isBest
    ? `${scored} Whichever you hear, you know the word!`
    : `${scored} Two words still look the same. Try another.`;
}

/** Each word with its score, and the letters that make that lit. */
const pictureOf = (word: string, at: number, guess?: Guess) =>
  [...word].map((letter) => (guess?.word.includes(letter) ? letter.toUpperCase() : letter)).join("") +
  (guess?.scores[at] ?? "");

/** A step in which the player picks the guess that tells some words apart. */
export function SplitStep({ heading, onward, words, guesses, best, task, isWorked }: Props) {
  const [picked, setPicked] = useState<string | null>(null);
  const guess = guesses.find(({ word }) => word === picked);
  const done = picked === best;
  const showBest = () => setPicked(best);
  useGuideKeys(
    () => undefined,
    () => (done ? onward.onPress() : isWorked && showBest()),
  );
  const board = (
    <div className="my-auto grid justify-items-center gap-3">
      <p className="text-faded">
        The secret is one of these<span className="sr-only">{`: ${listOf(words)}`}</span>
      </p>
      <TilePicture
        rows={words.map((word, at) => pictureOf(word, at, guess))}
        className="w-[10.5em] text-[min(7.5cqw,12cqh,2.5rem)]"
      />
    </div>
  );
  return (
    <TableTop {...heading} board={board} turns={0}>
      <Guide task={guess ? null : task} answer={guess && describeGuess(guess, done)} />
      <div role="group" aria-label="Guesses" translate="no" className="grid grid-cols-3 gap-1.5 py-1">
        {guesses.map(({ word }) => (
          <Button
            key={word}
            aria-pressed={word === picked}
            className="px-1! font-serif text-lg aria-pressed:border-action aria-pressed:bg-wash aria-pressed:shadow-[inset_0_-3px_var(--color-action)]"
            onClick={() => setPicked(word)}
          >
            {inCapitals(word)}
          </Button>
        ))}
      </div>
      <StepButton
        {...{ done, onward }}
        meanwhile={isWorked ? { label: "Show me", onPress: showBest } : undefined}
      />
    </TableTop>
  );
}
