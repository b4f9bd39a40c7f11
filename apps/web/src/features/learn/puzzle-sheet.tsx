import { DIFFICULTIES, type Difficulty } from "@jotto/engine/rules";
import type { Language } from "@jotto/words/languages";
import { ButtonLink } from "@/ui/button";
import { PrintButton } from "@/ui/print-button";
import { inCapitals } from "../board/tiles";
import type { Outputs } from "@/client/trpc";
import { Board } from "../board/board";
import { nameIfNotEnglish } from "../words/word-list";

interface Props {
  level: Difficulty;
  language: Language;
  number: number;
  puzzles: Outputs["puzzle"]["sheet"];
}

export function PuzzleSheet({ level, language, number, puzzles }: Props) {
  const name = [level, nameIfNotEnglish(language), "sheet", number].filter(Boolean).join(" ");
  return (
    <div className="mx-auto grid w-full max-w-3xl grid-cols-1 gap-4 px-4 pb-8 sm:pt-8 print:block print:p-0">
      <h1 className="text-3xl print:text-2xl">Jotto puzzles: {name}</h1>
      <div className="flex flex-wrap gap-2 print:hidden">
        <PrintButton />
        {DIFFICULTIES.map((other) => (
          <ButtonLink key={other} href={`/learn/sheet?level=${other}&language=${language}`}>
            New {other} sheet
          </ButtonLink>
        ))}
      </div>
      <p className="print:mb-3 print:text-sm">
        Each puzzle hides a word of five different letters. Beside each guess is the number of its letters
        that are in the hidden word, in any place. Strike out letters, circle the ones that must be in, and
        find the word.
      </p>
      <div className="grid gap-4 sm:grid-cols-3 print:grid-cols-3">
        {puzzles.map(({ clues }, at) => (
          <section key={at} className="flex break-inside-avoid flex-col gap-1">
            <h2 className="text-lg">Puzzle {at + 1}</h2>
            <div>
              <Board label={`Clues of puzzle ${at + 1}`} turns={clues} />
            </div>
            <p className="mt-4 border-b border-ink text-sm text-faded">The word:</p>
          </section>
        ))}
      </div>
      <section className="hidden break-before-page print:block">
        <h2 className="mb-3 text-2xl">Answers: {name}</h2>
        <ol className="grid list-inside list-decimal gap-2 text-xl">
          {puzzles.map(({ secret, anagrams }) => (
            <li key={secret}>{inCapitals([secret, ...anagrams].join(", "))}</li>
          ))}
        </ol>
        <p className="mt-3">Where the same letters make several words, any of them is right.</p>
      </section>
      <p className="text-faded print:hidden">The answers are printed on a second page.</p>
    </div>
  );
}
