"use client";

import { CardLink } from "@/ui/card";
import { Link } from "@/ui/link";
import { Notice } from "@/ui/notice";
import { Page, Section } from "@/ui/page";
import { useTranslator } from "@/ui/translator";
import { usePreloadedQuery } from "@/client/freshness";
import { useTRPC, type Outputs } from "@/client/trpc";
import { TilePicture, WordPicture } from "../board/tile-picture";
import { useWordLanguage } from "../shell/viewer";
import { LanguageChoice } from "../words/languages";
import { Ladder, NextLesson, useLadder, type Rungs } from "./ladder";
import { NextPuzzleCard, PuzzleCard, usePuzzles } from "./puzzles";

interface Props {
  rungs: Rungs;
  levels: Outputs["puzzle"]["progress"];
  /** Null with no connection. */
  rating: Outputs["puzzle"]["rating"] | null;
}

function YourRating({ initial }: { initial: Outputs["puzzle"]["rating"] }) {
  const t = useTranslator();
  const { rating, puzzles } = usePreloadedQuery(useTRPC().puzzle.rating.queryOptions(), initial).data;
  return puzzles > 0 ? t("puzzle.yourRatingIs", { rating }) : t("puzzle.solveOneForARating");
}

export function Learn(initial: Props) {
  const t = useTranslator();
  const rungs = useLadder(initial.rungs);
  const own = useWordLanguage();
  const puzzles = usePuzzles(initial.levels);
  const { levels, language, setLanguage, failure } = puzzles;
  return (
    <Page title={t("learn.learn")}>
      <div className="grid grid-cols-1 gap-3">
        <NextLesson rungs={rungs} />
        <Ladder rungs={rungs} />
        <CardLink
          href="/learn/first-game"
          picture={<WordPicture name="guidedGame" className="text-[0.7em] sm:text-base" />}
          title={t("title.guidedGame")}
          note={`${t("learn.newToJotto")} ${t("learn.learnItInTwoMinutes")}`}
        />
      </div>
      <Section title={t("puzzle.puzzles")} lead={t("puzzle.findTheWordInThreeTries")}>
        <NextPuzzleCard
          puzzles={puzzles}
          title={t("puzzle.nextPuzzle")}
          note={initial.rating ? <YourRating initial={initial.rating} /> : t("puzzle.notRatedOffline")}
        />
        <div className="grid grid-cols-3 gap-2 sm:gap-4">
          {levels.map((progress) => (
            <PuzzleCard key={progress.level} {...{ puzzles, progress }} />
          ))}
        </div>
        <Notice>{failure}</Notice>
        <div className="flex items-end gap-4 sm:max-w-sm">
          <LanguageChoice value={language} onChange={setLanguage} />
          <Link className="link shrink-0 py-2.5" href={`/learn/sheet?language=${language}`}>
            {t("puzzle.printSix")}
          </Link>
        </div>
      </Section>
      <div className="grid grid-cols-2 gap-2 sm:gap-4">
        <CardLink
          upright
          href={`/analysis?language=${own}`}
          picture={<WordPicture name="analysis" className="text-[0.9em]" />}
          title={t("title.analysisBoard")}
          note={t("learn.enterAnyGame")}
        />
        <CardLink
          upright
          href="/teach"
          picture={<TilePicture rows={["ABC", "D__"]} className="text-[0.9em]" />}
          title={t("learn.forTeachers")}
          note={t("learn.setYourOwnWords")}
        />
      </div>
    </Page>
  );
}
