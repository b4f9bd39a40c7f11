import type { Lesson } from "@jotto/engine";
import { ENGLISH_SPELLING } from "@jotto/engine/rules";
import type { Outputs } from "@/client/trpc";
import { inCapitals } from "../board/tiles";
import { ProofText } from "../play/proof-text";
import type { Heading, Onward } from "./guide";
import { LESSON_WORDING } from "./lesson-wording";
import { RackStep } from "./rack-step";
import { SplitStep } from "./split-step";
import { TapStep } from "./tap-step";

export type Position = Outputs["ladder"]["exercises"][number];

interface Props {
  lesson: Lesson;
  position: Position;
  isWorked: boolean;
  heading: Heading;
  onward: Onward;
}

function describeTask({ letters, mark }: Position & { kind: "mark" }): string {
  const which = letters.length === 1 ? "the one letter" : `the ${letters.length} letters`;
  return `Tap ${which} that you can now prove to be ${mark === "twice" ? "in twice" : mark}.`;
}

/** One position of a lesson, played in the way that suits it. */
export function Exercise({ lesson, position, onward, ...step }: Props) {
  const { idea, nudge } = LESSON_WORDING[lesson];
  const taskOr = (task: string) => (step.isWorked ? idea : task);
  switch (position.kind) {
    case "mark": {
      const { turns, given, letters, mark, proof } = position;
      return (
        <TapStep
          {...{ ...step, onward, turns, given, nudge }}
          rows={proof.rows}
          hidesRows={!step.isWorked}
          wanted={Object.fromEntries(letters.map((letter) => [letter, mark]))}
          besides={proof.marks}
          task={taskOr(describeTask(position))}
          moral={<ProofText {...{ proof, turns }} spelling={ENGLISH_SPELLING} />}
        />
      );
    }
    case "anagram": {
      const { turn, secret } = position;
      const starts = [1, 2, 3, 4].map((count) => `It begins with ${inCapitals(secret.slice(0, count))}.`);
      const moral = `${inCapitals(secret)} has the same five letters as ${inCapitals(turn.word)}.`;
      return (
        <RackStep
          {...{ ...step, secret }}
          turns={[turn]}
          marks={Object.fromEntries([...secret].map((letter) => [letter, "in"]))}
          task={taskOr("Tap two letters on your rack to swap them, until they spell the secret.")}
          hints={[nudge, ...starts]}
          after={{ moral, onward }}
        />
      );
    }
    case "split": {
      const { words, guesses, best } = position;
      const task = taskOr(`Which guess gives each word a different score? ${nudge}`);
      return <SplitStep {...{ ...step, onward, words, guesses, best, task }} />;
    }
  }
}
