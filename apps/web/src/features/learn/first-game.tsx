"use client";

import type { Translator } from "@jotto/messages";
import type { Language } from "@jotto/words/languages";
import { useEffect } from "react";
import { ButtonLink } from "@/ui/button";
import { useTranslator } from "@/ui/translator";
import { writeStored } from "@/client/storage";
import { inCapitals } from "../board/tiles";
import { Verdict } from "../board/verdict";
import { StartButton } from "../play/start-button";
import { useWordLanguage } from "../shell/viewer";
import { GUIDE_OFFERED } from "./guide-offer";
import { scored, SCRIPTS, stepsIn } from "./guided-steps";
import { RackStep } from "./rack-step";
import { TapStep } from "./tap-step";
import { useStep } from "./use-step";

const LINES = 8;

/** What the steps before this one have left on the pad. The warm-up leaves nothing. */
function padBefore(t: Translator, step: number, language: Language) {
  const done = stepsIn(t, language).slice(1, step);
  return {
    turns: done.flatMap(({ words }) => words.map((word) => scored(word, SCRIPTS[language].secret))),
    marks: Object.fromEntries(done.flatMap(({ wanted }) => Object.entries(wanted))),
  };
}

const headingOf = (t: Translator, step: number, steps: number, subtitle: string) => ({
  title: t("title.guidedGame"),
  standing: t("guide.stepOf", { step: step + 1, steps: steps + 1 }),
  subtitle,
});

function LastStep({ step, language }: { step: number; language: Language }) {
  const t = useTranslator();
  const { secret, anagram } = SCRIPTS[language];
  const { turns, marks } = padBefore(t, step, language);
  const ending = (
    <Verdict
      title={t("guide.solvedIn", { count: turns.length + 2 })}
      detail={t("guide.thatIsAllThereIs")}
      word={secret}
      meaning={null}
      won
      justNow
    >
      <StartButton choice={{ mode: "player-guesses", difficulty: "easy", language }}>
        {t("guide.playARealGame")}
      </StartButton>
      <ButtonLink href="/learn">{t("guide.tryAPuzzle")}</ButtonLink>
    </Verdict>
  );
  return (
    <RackStep
      heading={headingOf(t, step, step, t("lessonName.anagram"))}
      turns={[...turns, scored(anagram, secret)]}
      marks={marks}
      secret={secret}
      lines={LINES}
      task={`${t("guide.rightLettersWrongWord", { guess: inCapitals(anagram) })} ${t("guide.tapTwoLettersToSwap")}`}
      hints={[t(`guide.hintToSecret.${language}`)]}
      after={{ ending }}
    />
  );
}

export function FirstGame() {
  const t = useTranslator();
  const language = useWordLanguage();
  const steps = stepsIn(t, language);
  const { step, goOn } = useStep(steps.length);
  useEffect(() => void writeStored(GUIDE_OFFERED, true), []);
  const current = steps[step];
  if (!current) return <LastStep {...{ step, language }} />;
  const { title, shown: secret, words, wanted, task, nudge, moral } = current;
  const before = padBefore(t, step, language);
  return (
    <TapStep
      key={step}
      {...{ wanted, task, nudge, moral, secret }}
      heading={headingOf(t, step, steps.length, title)}
      onward={{ label: t("guide.next"), onPress: goOn }}
      turns={[...before.turns, ...words.map((word) => scored(word, secret ?? SCRIPTS[language].secret))]}
      rows={words.map((_, at) => before.turns.length + at)}
      given={before.marks}
      lines={secret ? 1 : LINES}
      hasRack={step > 1}
    />
  );
}
