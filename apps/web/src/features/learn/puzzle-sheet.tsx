"use client";

import { DIFFICULTIES, type Difficulty } from "@jotto/engine/rules";
import type { Language } from "@jotto/words/languages";
import { ButtonLink } from "@/ui/button";
import { PrintButton } from "@/ui/print-button";
import { useTranslator } from "@/ui/translator";
import { inCapitals } from "../board/tiles";
import type { Outputs } from "@/client/trpc";
import { Board } from "../board/board";
import { nameIfForeign } from "../words/word-list";

interface Props {
  level: Difficulty;
  language: Language;
  number: number;
  puzzles: Outputs["puzzle"]["sheet"];
}

export function PuzzleSheet({ level, language, number, puzzles }: Props) {
  const t = useTranslator();
  const named = nameIfForeign(t, language);
  const name = named
    ? t("puzzle.sheetNameInLanguage", { level, number, language: named })
    : t("puzzle.sheetName", { level, number });
  return (
    <div className="mx-auto grid w-full max-w-3xl grid-cols-1 gap-4 px-4 pb-8 sm:pt-8 print:block print:p-0">
      <h1 className="text-3xl print:text-2xl">{t("puzzle.sheetTitle", { name })}</h1>
      <div className="flex flex-wrap gap-2 print:hidden">
        <PrintButton />
        {DIFFICULTIES.map((other) => (
          <ButtonLink key={other} href={`/learn/sheet?level=${other}&language=${language}`}>
            {t(`puzzle.newSheet.${other}`)}
          </ButtonLink>
        ))}
      </div>
      <p className="print:mb-3 print:text-sm">{t("puzzle.eachHidesAWord")}</p>
      <div className="grid gap-4 sm:grid-cols-3 print:grid-cols-3">
        {puzzles.map(({ clues }, at) => (
          <section key={at} className="flex break-inside-avoid flex-col gap-1">
            <h2 className="text-lg">{t("puzzle.puzzleNumber", { number: at + 1 })}</h2>
            <div>
              <Board label={t("puzzle.cluesOfPuzzle", { number: at + 1 })} turns={clues} />
            </div>
            <p className="mt-4 border-b border-ink text-sm text-faded">{t("puzzle.theWord")}</p>
          </section>
        ))}
      </div>
      <section className="hidden break-before-page print:block">
        <h2 className="mb-3 text-2xl">{t("puzzle.answersTo", { name })}</h2>
        <ol className="grid list-inside list-decimal gap-2 text-xl">
          {puzzles.map(({ secret, anagrams }) => (
            <li key={secret}>{inCapitals([secret, ...anagrams].join(", "))}</li>
          ))}
        </ol>
        <p className="mt-3">{t("puzzle.anyAnagramIsRight")}</p>
      </section>
      <p className="text-faded print:hidden">{t("puzzle.answersOnSecondPage")}</p>
    </div>
  );
}
