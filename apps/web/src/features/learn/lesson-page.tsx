"use client";

import type { Lesson } from "@jotto/engine";
import { useMutation } from "@tanstack/react-query";
import { ButtonLink } from "@/ui/button";
import { Page } from "@/ui/page";
import { useTranslator } from "@/ui/translator";
import { messageOf } from "@/client/failures";
import { useTRPC } from "@/client/trpc";
import { playFeedback } from "../board/feedback";
import { Exercise, type Position } from "./exercise";
import { Ladder, NextLesson, useLadder, type Rungs } from "./ladder";
import { useStep } from "./use-step";

interface Props {
  lesson: Lesson;
  positions: Position[];
  rungs: Rungs;
}

function LessonEnd({ lesson, rungs }: Omit<Props, "positions">) {
  const t = useTranslator();
  const done = rungs.filter(({ done }) => done).length;
  const isDone = rungs.some((rung) => rung.lesson === lesson && rung.done);
  const lead =
    done === rungs.length
      ? t("lesson.climbedTheWholeLadder")
      : t("lesson.youHaveDone", { done, count: rungs.length });
  return (
    <Page title={isDone ? t("lesson.lessonDone") : t(`lessonName.${lesson}`)} lead={lead}>
      <NextLesson rungs={rungs} />
      <Ladder rungs={rungs} />
      <div className="flex flex-wrap gap-2 max-sm:*:grow">
        <ButtonLink look={done === rungs.length ? "primary" : "plain"} href="/">
          {t("lesson.playAGame")}
        </ButtonLink>
        <ButtonLink href={`/learn/${lesson}`}>{t("lesson.thisLessonAgain")}</ButtonLink>
      </div>
    </Page>
  );
}

/** A worked example, and then the positions that the player solves. */
export function LessonPage({ lesson, positions, ...initial }: Props) {
  const t = useTranslator();
  const rungs = useLadder(initial.rungs);
  const { step, goOn } = useStep(positions.length);
  const finish = useMutation(useTRPC().ladder.finish.mutationOptions());
  const position = positions[step];
  if (!position) return <LessonEnd {...{ lesson, rungs }} />;

  function end() {
    if (finish.isPending) return;
    playFeedback("won");
    // An `onSuccess` passed to `mutate` is skipped if the player has left the page meanwhile.
    finish.mutate({ lesson }, { onSuccess: goOn });
  }
  const onward =
    step < positions.length - 1
      ? { label: t(step === 0 ? "lesson.yourTurn" : "guide.next"), onPress: goOn }
      : {
          label: t("lesson.finish"),
          onPress: end,
          busy: finish.isPending,
          failure: messageOf(t, finish.error),
        };
  const heading = {
    title: t(`lessonName.${lesson}`),
    standing:
      step === 0 ? t("lesson.example") : t("lesson.yourTurnOf", { step, steps: positions.length - 1 }),
    subtitle: t("lesson.lessonNumber", { number: rungs.findIndex((rung) => rung.lesson === lesson) + 1 }),
    back: { href: "/learn", label: t("learn.learn") },
  };
  return <Exercise key={step} {...{ lesson, position, heading, onward }} isWorked={step === 0} />;
}
