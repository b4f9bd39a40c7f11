"use client";

import { useEffect } from "react";
import { ButtonLink } from "@/ui/button";
import { keep } from "@/client/device";
import type { Marks } from "../board/marks";
import { Verdict } from "../board/verdict";
import { StartButton } from "../play/start-button";
import { GUIDE_OFFERED } from "./guide-offer";
import { ANAGRAM, scored, SECRET, STEPS, WARM_UP } from "./guided-steps";
import { RackStep } from "./rack-step";
import { TapStep } from "./tap-step";
import { useStep } from "./use-step";

const LINES = 8;

/** What the steps before this one have left on the pad. The warm-up leaves nothing. */
function padBefore(step: number) {
  const done = STEPS.slice(1, step);
  return {
    turns: done.flatMap(({ words }) => words.map((word) => scored(word))),
    marks: Object.fromEntries(done.flatMap(({ wanted }) => Object.entries(wanted))) as Marks,
  };
}

const headingOf = (step: number, subtitle: string) => ({
  title: "Guided game",
  standing: `Step ${step + 1} of ${STEPS.length + 1}`,
  subtitle,
});

function LastStep() {
  const { turns, marks } = padBefore(STEPS.length);
  const ending = (
    <Verdict
      title={`Solved in ${turns.length + 2}!`}
      detail="That is all there is to Jotto. Now pick your own guesses."
      word={SECRET}
      meaning={null}
      won
      justNow
    >
      <StartButton choice={{ mode: "player-guesses", difficulty: "easy" }}>Play a real game</StartButton>
      <ButtonLink href="/learn">Try a puzzle</ButtonLink>
    </Verdict>
  );
  return (
    <RackStep
      heading={headingOf(STEPS.length, "Find the order")}
      turns={[...turns, scored(ANAGRAM)]}
      marks={marks}
      secret={SECRET}
      lines={LINES}
      task="PEELS scores 5: the right letters, but the wrong word. Tap two letters on your rack to swap them, until they spell the secret."
      hints={["A hint: you do it every night."]}
      after={{ ending }}
    />
  );
}

export function FirstGame() {
  const { step, goOn } = useStep(STEPS.length);
  useEffect(() => void keep(GUIDE_OFFERED, true), []);
  const current = STEPS[step];
  if (!current) return <LastStep />;
  const { title, words, wanted, task, nudge, moral } = current;
  const secret = current === WARM_UP ? WARM_UP.secret : undefined;
  const before = padBefore(step);
  return (
    <TapStep
      key={step}
      {...{ wanted, task, nudge, moral, secret }}
      heading={headingOf(step, title)}
      onward={{ label: "Next", onPress: goOn }}
      turns={[...before.turns, ...words.map((word) => scored(word, secret))]}
      rows={words.map((_, at) => before.turns.length + at)}
      given={before.marks}
      lines={secret ? 1 : LINES}
      hasRack={step > 1}
    />
  );
}
