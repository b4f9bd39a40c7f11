import type { Lesson } from "@jotto/engine";
import clsx from "clsx";
import { Check } from "lucide-react";
import { useEffect } from "react";
import { CardLink } from "@/ui/card";
import { Link } from "@/ui/link";
import { useTranslator } from "@/ui/translator";
import { usePreloadedQuery } from "@/client/freshness";
import { rememberLadder } from "@/client/offline/lessons";
import { useTRPC, type Outputs } from "@/client/trpc";
import type { PictureName } from "../board/examples";
import { WordPicture } from "../board/tile-picture";

export type Rungs = Outputs["ladder"]["get"];

const PICTURE_OF: Record<Lesson, PictureName> = {
  nought: "zero",
  "full-row": "restOfRow",
  compare: "compare",
  places: "wholeWord",
  repeat: "twice",
  suppose: "suppose",
  anagram: "anagram",
  split: "oneNewLetter",
};

export function useLadder(initial: Rungs): Rungs {
  const rungs = usePreloadedQuery(useTRPC().ladder.get.queryOptions(), initial).data;
  useEffect(() => rememberLadder(rungs), [rungs]);
  return rungs;
}

export function LessonCard({ lesson, note }: { lesson: Lesson; note: string }) {
  const t = useTranslator();
  return (
    <CardLink
      urgent
      href={`/learn/${lesson}`}
      picture={<WordPicture name={PICTURE_OF[lesson]} className="text-[0.7em] sm:text-base" />}
      title={t(`lessonName.${lesson}`)}
      note={note}
      action={t("lesson.start")}
    />
  );
}

const nextOf = (rungs: Rungs) => rungs.find(({ done }) => !done);

export function NextLesson({ rungs }: { rungs: Rungs }) {
  const t = useTranslator();
  const next = nextOf(rungs);
  return (
    next && (
      <LessonCard
        lesson={next.lesson}
        note={t(rungs.some(({ done }) => done) ? "lesson.yourNext" : "lesson.yourFirst")}
      />
    )
  );
}

/** Any rung can be played, in any order. */
export function Ladder({ rungs }: { rungs: Rungs }) {
  const t = useTranslator();
  const next = nextOf(rungs);
  return (
    <ol aria-label={t("lesson.lessons")} className="grid grid-flow-col grid-cols-2 grid-rows-4 gap-x-2">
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
            {t(`lessonName.${rung.lesson}`)}
            {rung.done && <span className="sr-only">{`, ${t("lesson.done")}`}</span>}
          </Link>
        </li>
      ))}
    </ol>
  );
}
