import type { Translator } from "@jotto/messages";
import { useState } from "react";
import { Button } from "@/ui/button";
import { useTranslator } from "@/ui/translator";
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

function describeGuess(t: Translator, { word, scores }: Guess, isBest: boolean): string {
  const guess = inCapitals(word);
  if (new Set(scores).size === 1) return t("lesson.sameScoreForAll", { guess, jots: scores[0] ?? 0 });
  return t(isBest ? "lesson.everyScoreDiffers" : "lesson.twoScoresAreTheSame", {
    guess,
    scores: t.format.list(scores.map(String)),
  });
}

/** Each word with its score, and the letters that make that lit. */
const pictureOf = (word: string, at: number, guess?: Guess) =>
  [...word].map((letter) => (guess?.word.includes(letter) ? letter.toUpperCase() : letter)).join("") +
  (guess?.scores[at] ?? "");

/** A step in which the player picks the guess that tells some words apart. */
export function SplitStep({ heading, onward, words, guesses, best, task, isWorked }: Props) {
  const t = useTranslator();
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
        {t("lesson.secretIsOneOfThese")}
        <span className="sr-only">{`: ${t.format.list(words)}`}</span>
      </p>
      <TilePicture
        rows={words.map((word, at) => pictureOf(word, at, guess))}
        className="w-[10.5em] text-[min(7.5cqw,12cqh,2.5rem)]"
      />
    </div>
  );
  return (
    <TableTop {...heading} board={board} turns={0}>
      <Guide task={guess ? null : task} answer={guess && describeGuess(t, guess, done)} />
      <div
        role="group"
        aria-label={t("guide.guesses")}
        translate="no"
        className="grid grid-cols-3 gap-1.5 py-1"
      >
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
        meanwhile={isWorked ? { label: t("guide.showMe"), onPress: showBest } : undefined}
      />
    </TableTop>
  );
}
