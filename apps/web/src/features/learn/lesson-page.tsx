"use client";

import type { Lesson } from "@jotto/engine";
import { useMutation } from "@tanstack/react-query";
import { ButtonLink } from "@/ui/button";
import { Page } from "@/ui/page";
import { messageOf } from "@/client/failures";
import { useTRPC } from "@/client/trpc";
import { signal } from "../board/feedback";
import { LESSON_NAMES } from "../review/slips";
import { Exercise, type Position } from "./exercise";
import { Ladder, NextLesson, useLadder, type Rungs } from "./ladder";
import { useStep } from "./use-step";

interface Props {
  lesson: Lesson;
  positions: Position[];
  rungs: Rungs;
}

function LessonEnd({ lesson, rungs }: Omit<Props, "positions">) {
  const done = rungs.filter(({ done }) => done).length;
  const isDone = rungs.some((rung) => rung.lesson === lesson && rung.done);
  const lead =
    done === rungs.length
      ? "You have climbed the whole ladder!"
      : `You have done ${done} of ${rungs.length} lessons.`;
  return (
    <Page title={isDone ? "Lesson done!" : LESSON_NAMES[lesson]} lead={lead}>
      <NextLesson rungs={rungs} />
      <Ladder rungs={rungs} />
      <div className="flex flex-wrap gap-2 max-sm:*:grow">
        <ButtonLink look={done === rungs.length ? "primary" : "plain"} href="/">
          Play a game
        </ButtonLink>
        <ButtonLink href={`/learn/${lesson}`}>This lesson again</ButtonLink>
      </div>
    </Page>
  );
}

/** A worked example, and then the positions that the player solves. */
export function LessonPage({ lesson, positions, ...initial }: Props) {
  const rungs = useLadder(initial.rungs);
  const { step, goOn } = useStep(positions.length);
  const finish = useMutation(useTRPC().ladder.finish.mutationOptions());
  const position = positions[step];
  if (!position) return <LessonEnd {...{ lesson, rungs }} />;

  function end() {
    if (finish.isPending) return;
    signal("won");
    // Given here, it is skipped if the player has gone elsewhere while waiting.
    finish.mutate({ lesson }, { onSuccess: goOn });
  }
  const onward =
    step < positions.length - 1
      ? { label: step === 0 ? "Your turn" : "Next", onPress: goOn }
      : { label: "Finish", onPress: end, busy: finish.isPending, failure: messageOf(finish.error) };
  const heading = {
    title: LESSON_NAMES[lesson],
    standing: step === 0 ? "Example" : `Your turn: ${step} of ${positions.length - 1}`,
    subtitle: `Lesson ${rungs.findIndex((rung) => rung.lesson === lesson) + 1}`,
    back: { href: "/learn", label: "Learn" },
  };
  return <Exercise key={step} {...{ lesson, position, heading, onward }} isWorked={step === 0} />;
}
