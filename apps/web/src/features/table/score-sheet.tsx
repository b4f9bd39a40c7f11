"use client";

import { GUESS_LIMITS, STANDARD_LENGTH } from "@jotto/engine/rules";
import { LANGUAGES } from "@jotto/words/languages";
import { PrintButton } from "@/ui/print-button";
import { useTranslator } from "@/ui/translator";
import { useWordLanguage } from "../shell/viewer";

const Boxes = () =>
  Array.from({ length: STANDARD_LENGTH }, (_, at) => (
    <span key={at} className="size-8 shrink-0 rounded-sm border border-edge" />
  ));

/** One person's half. Its top folds back, to hide their word. */
function Pad() {
  const t = useTranslator();
  const language = useWordLanguage();
  const alphabet = [...LANGUAGES[language].keys.join("").toUpperCase()].sort(
    new Intl.Collator(language).compare,
  );
  return (
    <section className="grid content-start justify-items-center gap-2 px-2 py-3">
      <p className="text-sm">{t("scoreSheet.mySecretWord")}</p>
      <div className="flex gap-1">
        <Boxes />
      </div>
      <p className="w-full border-t border-dashed border-edge text-center text-xs text-faded">
        {t("scoreSheet.foldBackHere")}
      </p>
      <p className="w-full border-b border-edge pt-1 text-sm">{t("scoreSheet.name")}</p>
      <div aria-hidden className="grid gap-1">
        {Array.from({ length: GUESS_LIMITS.easy }, (_, at) => (
          <div key={at} className="flex items-center gap-1">
            <span className="w-5 text-right text-xs text-faded">{at + 1}</span>
            <Boxes />
            <span className="ml-1 size-8 shrink-0 rounded-full border-2 border-edge" />
          </div>
        ))}
      </div>
      <p
        translate="no"
        className="grid w-full text-center font-serif text-lg font-semibold"
        style={{ gridTemplateColumns: `repeat(${Math.ceil(alphabet.length / 2)}, 1fr)` }}
      >
        {alphabet.map((letter) => (
          <span key={letter}>{letter}</span>
        ))}
      </p>
    </section>
  );
}

export function ScoreSheet() {
  const t = useTranslator();
  return (
    <div className="mx-auto grid w-full max-w-3xl grid-cols-1 gap-3 px-4 pb-8 sm:pt-8 print:p-0">
      <div className="flex items-center justify-between gap-2">
        <h1 className="text-3xl print:text-2xl">{t("scoreSheet.jottoForTwo")}</h1>
        <div className="print:hidden">
          <PrintButton />
        </div>
      </div>
      <p className="print:text-sm">{t("scoreSheet.howToPlayOnPaper")}</p>
      <div className="grid divide-dashed divide-edge max-sm:not-print:divide-y sm:grid-cols-2 sm:divide-x print:grid-cols-2 print:divide-x">
        <Pad />
        <Pad />
      </div>
    </div>
  );
}
