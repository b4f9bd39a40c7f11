"use client";

import { CardLink } from "@/ui/card";
import { Link } from "@/ui/link";
import { Notice } from "@/ui/notice";
import { Page, Section } from "@/ui/page";
import { useFromPage } from "@/client/freshness";
import { useTRPC, type Outputs } from "@/client/trpc";
import { TilePicture } from "../board/tile-picture";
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
  const { rating, puzzles } = useFromPage(useTRPC().puzzle.rating.queryOptions(), initial).data;
  return puzzles > 0 ? `Your rating is ${rating}.` : "Solve one, and get your rating.";
}

export function Learn(initial: Props) {
  const rungs = useLadder(initial.rungs);
  const own = useWordLanguage();
  const puzzles = usePuzzles(initial.levels);
  const { levels, language, setLanguage, failure } = puzzles;
  return (
    <Page title="Learn">
      <div className="grid grid-cols-1 gap-3">
        <NextLesson rungs={rungs} />
        <Ladder rungs={rungs} />
        <CardLink
          href="/learn/first-game"
          picture={<TilePicture rows={["SmiLe2", "gLasS"]} className="text-[0.7em] sm:text-base" />}
          title="Guided game"
          note="New to Jotto? Learn it in two minutes."
        />
      </div>
      <Section title="Puzzles" lead="A few scored guesses settle every letter. Find the word in three tries.">
        <NextPuzzleCard
          puzzles={puzzles}
          title="Next puzzle"
          note={initial.rating ? <YourRating initial={initial.rating} /> : "Offline, it is not rated."}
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
            Print six puzzles
          </Link>
        </div>
      </Section>
      <div className="grid grid-cols-2 gap-2 sm:gap-4">
        <CardLink
          upright
          href={`/analysis?language=${own}`}
          picture={<TilePicture rows={["pen2", "___"]} className="text-[0.9em]" />}
          title="Analysis board"
          note="Enter any game, and see what follows."
        />
        <CardLink
          upright
          href="/teach"
          picture={<TilePicture rows={["ABC", "D__"]} className="text-[0.9em]" />}
          title="For teachers"
          note="Set your own words for a class."
        />
      </div>
    </Page>
  );
}
