"use client";

import { replyTo, STANDARD_RULES, stumpGoalIn } from "@jotto/engine/rules";
import type { Language } from "@jotto/words/languages";
import type { ReactNode } from "react";
import { useTranslator } from "@/ui/translator";
import { useWordLanguage } from "../shell/viewer";
import { Board } from "./board";
import { EXAMPLES } from "./examples";
import { inCapitals } from "./tiles";

const TAGS = {
  em: (text: ReactNode) => <em>{text}</em>,
  word: (text: ReactNode) => <strong translate="no">{text}</strong>,
};

/** `language` is that of the words in play. Where it is not known, it is the player's own. */
export function RulesInBrief({ language }: { language?: Language }) {
  const t = useTranslator();
  const own = useWordLanguage();
  const { secret, letter, guesses } = EXAMPLES[language ?? own];
  const turns = guesses.map((word) => ({ word, ...replyTo(word, secret, STANDARD_RULES) }));
  const words = { secret: inCapitals(secret), guess: inCapitals(guesses[2]), letter: inCapitals(letter) };
  return (
    <>
      <p>{t.rich("rules.guessScoresOneForEachLetter", { ...words, ...TAGS })}</p>
      <Board label={t("rules.anExample")} {...{ turns, secret }} />
      <p>{t.rich("rules.lettersPairOneToOne", { ...words, ...TAGS })}</p>
    </>
  );
}

export function HiddenWords() {
  const t = useTranslator();
  return (
    <p>
      {t("rules.hidesCommonWords")} {t("rules.anyWordWillDo")}
    </p>
  );
}

export function StumpInBrief({ language }: { language?: Language }) {
  const t = useTranslator();
  const own = useWordLanguage();
  return <p>{t("rules.toStumpTheComputer", { goal: stumpGoalIn(language ?? own) })}</p>;
}

export function PadInBrief() {
  const t = useTranslator();
  return (
    <ul className="grid list-disc gap-1.5 pl-5 text-sm">
      <li>{t("rules.tapLetterOrUsePencil")}</li>
      <li>{t("rules.eachRowCounts")}</li>
      <li>{t("rules.boxedScoreMeansSettled")}</li>
      <li>{t("rules.notSurePressSuppose")}</li>
      <li>{t("rules.lettersGatherOnRack")}</li>
    </ul>
  );
}
