import type { Lesson } from "@jotto/engine";
import clsx from "clsx";
import { Check } from "lucide-react";
import { useEffect } from "react";
import { CardLink } from "@/ui/card";
import { Link } from "@/ui/link";
import { useFromPage } from "@/client/freshness";
import { rememberLadder } from "@/client/offline/lessons";
import { useTRPC, type Outputs } from "@/client/trpc";
import { TilePicture } from "../board/tile-picture";
import { LESSON_NAMES } from "../review/slips";
import { LESSON_WORDING } from "./lesson-wording";

export type Rungs = Outputs["ladder"]["get"];

export function useLadder(initial: Rungs): Rungs {
  const rungs = useFromPage(useTRPC().ladder.get.queryOptions(), initial).data;
  useEffect(() => rememberLadder(rungs), [rungs]);
  return rungs;
}

export function LessonCard({ lesson, note }: { lesson: Lesson; note: string }) {
  return (
    <CardLink
      urgent
      href={`/learn/${lesson}`}
      picture={<TilePicture rows={LESSON_WORDING[lesson].picture} className="text-[0.7em] sm:text-base" />}
      title={LESSON_NAMES[lesson]}
      note={note}
      action="Start"
    />
  );
}

const nextOf = (rungs: Rungs) => rungs.find(({ done }) => !done);

export function NextLesson({ rungs }: { rungs: Rungs }) {
  const next = nextOf(rungs);
  return (
    next && (
      <LessonCard
        lesson={next.lesson}
        note={rungs.some(({ done }) => done) ? "Your next lesson" : "Your first lesson"}
      />
    )
  );
}

/** Any rung can be played, in any order. */
export function Ladder({ rungs }: { rungs: Rungs }) {
  const next = nextOf(rungs);
  return (
    <ol aria-label="Lessons" className="grid grid-flow-col grid-cols-2 grid-rows-4 gap-x-2">
      {rungs.map((rung, at) => (
        <li key={rung.lesson} className="group relative">
          <span
            aria-hidden
            className="absolute top-1/2 left-[1.15rem] h-full w-0.5 bg-rule group-nth-[4n]:hidden"
          />
          <Link
            href={`/learn/${rung.lesson}`}
            aria-current={rung === next ? "step" : undefined}
            className="relative flex min-h-11 items-center gap-2 rounded-md px-1 text-sm leading-4 font-semibold hover:bg-wash sm:text-base"
          >
            <span
              aria-hidden
              data-scores={rung.done || undefined}
              className={clsx("tile text-xl", rung === next && "border-2 border-action text-action")}
            >
              {rung.done ? <Check size={18} strokeWidth={3.5} /> : at + 1}
            </span>
            {LESSON_NAMES[rung.lesson]}
            {rung.done && <span className="sr-only">, done</span>}
          </Link>
        </li>
      ))}
    </ol>
  );
}
