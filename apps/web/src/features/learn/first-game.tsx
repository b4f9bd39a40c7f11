"use client";

import type { Language } from "@jotto/words/languages";
import { useEffect } from "react";
import { ButtonLink } from "@/ui/button";
import { keep } from "@/client/device";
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
function padBefore(step: number, language: Language) {
  const done = stepsIn(language).slice(1, step);
  return {
    turns: done.flatMap(({ words }) => words.map((word) => scored(word, SCRIPTS[language].secret))),
    marks: Object.fromEntries(done.flatMap(({ wanted }) => Object.entries(wanted))),
  };
}

const headingOf = (step: number, steps: number, subtitle: string) => ({
  title: "Guided game",
  standing: `Step ${step + 1} of ${steps + 1}`,
  subtitle,
});

function LastStep({ step, language }: { step: number; language: Language }) {
  const { secret, anagram, hint } = SCRIPTS[language];
  const { turns, marks } = padBefore(step, language);
  const ending = (
    <Verdict
      title={`Solved in ${turns.length + 2}!`}
      detail="That is all there is to Jotto. Now pick your own guesses."
      word={secret}
      meaning={null}
      won
      justNow
    >
      <StartButton choice={{ mode: "player-guesses", difficulty: "easy", language }}>
        Play a real game
      </StartButton>
      <ButtonLink href="/learn">Try a puzzle</ButtonLink>
    </Verdict>
  );
  return (
    <RackStep
      heading={headingOf(step, step, "Find the order")}
      turns={[...turns, scored(anagram, secret)]}
      marks={marks}
      secret={secret}
      lines={LINES}
      task={`${inCapitals(anagram)} scores 5: the right letters, but the wrong word. Tap two letters on your rack to swap them, until they spell the secret.`}
      hints={[hint]}
      after={{ ending }}
    />
  );
}

export function FirstGame() {
  const language = useWordLanguage();
  const steps = stepsIn(language);
  const { step, goOn } = useStep(steps.length);
  useEffect(() => void keep(GUIDE_OFFERED, true), []);
  const current = steps[step];
  if (!current) return <LastStep {...{ step, language }} />;
  const { title, shown: secret, words, wanted, task, nudge, moral } = current;
  const before = padBefore(step, language);
  return (
    <TapStep
      key={step}
      {...{ wanted, task, nudge, moral, secret }}
      heading={headingOf(step, steps.length, title)}
      onward={{ label: "Next", onPress: goOn }}
      turns={[...before.turns, ...words.map((word) => scored(word, secret ?? SCRIPTS[language].secret))]}
      rows={words.map((_, at) => before.turns.length + at)}
      given={before.marks}
      lines={secret ? 1 : LINES}
      hasRack={step > 1}
    />
  );
}
