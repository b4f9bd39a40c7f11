import type { Lesson } from "@jotto/engine";
import { ENGLISH_SPELLING } from "@jotto/engine/rules";
import type { Language } from "@jotto/words/languages";
import { useTranslator } from "@/ui/translator";
import type { Outputs } from "@/client/trpc";
import { inCapitals } from "../board/tiles";
import { ProofText } from "../play/proof-text";
import { useWordLanguage } from "../shell/viewer";
import type { Heading, Onward } from "./guide";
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

/** Letters that often stand together. */
const COMMON_PAIRS: Record<Language, [string, string]> = {
  en: ["CH", "ST"],
  es: ["CH", "TR"],
  fr: ["CH", "OU"],
  de: ["CH", "ST"],
};

/** One position of a lesson, played in the way that suits it. */
export function Exercise({ lesson, position, onward, ...step }: Props) {
  const t = useTranslator();
  const [pair, otherPair] = COMMON_PAIRS[useWordLanguage()];
  const idea = t(`lesson.idea.${lesson}`, { pair, otherPair });
  const nudge = t(`lesson.nudge.${lesson}`);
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
          task={taskOr(t("lesson.tapWhatYouCanProve", { count: letters.length, mark }))}
          moral={<ProofText {...{ proof, turns }} spelling={ENGLISH_SPELLING} />}
        />
      );
    }
    case "anagram": {
      const { turn, secret } = position;
      const starts = [1, 2, 3, 4].map((count) =>
        t("lesson.itBeginsWith", { letters: inCapitals(secret.slice(0, count)) }),
      );
      const moral = t("lesson.sameFiveLetters", { secret: inCapitals(secret), guess: inCapitals(turn.word) });
      return (
        <RackStep
          {...{ ...step, secret }}
          turns={[turn]}
          marks={Object.fromEntries([...secret].map((letter) => [letter, "in"]))}
          task={taskOr(t("guide.tapTwoLettersToSwap"))}
          hints={[nudge, ...starts]}
          after={{ moral, onward }}
        />
      );
    }
    case "split": {
      const { words, guesses, best } = position;
      const task = taskOr(`${t("lesson.whichGuessSplits")} ${nudge}`);
      return <SplitStep {...{ ...step, onward, words, guesses, best, task }} />;
    }
  }
}
