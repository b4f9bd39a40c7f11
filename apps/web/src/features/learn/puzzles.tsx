import type { Difficulty } from "@jotto/engine/rules";
import type { Language } from "@jotto/words/languages";
import type { ComponentProps } from "react";
import { CardButton, CardLink } from "@/ui/card";
import { Notice } from "@/ui/notice";
import { WORD_CHOICES } from "@/client/device";
import { useFromPage } from "@/client/freshness";
import { useTRPC, useTRPCClient, type Outputs } from "@/client/trpc";
import { useRemembered } from "@/client/use-remembered";
import { useStart } from "@/client/use-start";
import { TilePicture } from "../board/tile-picture";
import { DIFFICULTY_NAMES } from "../play/vocabulary";
import { useWordLanguage } from "../shell/viewer";

type Progress = Outputs["puzzle"]["progress"];

const LEVELS = {
  easy: { step: "One row at a time", picture: ["cat0"] },
  medium: { step: "Compare two rows", picture: ["cat1", "Hat2"] },
  hard: { step: "Suppose, and see", picture: ["cat1", "?ot2"] },
};

export function usePuzzles(initial: Progress) {
  const levels = useFromPage(useTRPC().puzzle.progress.queryOptions(), initial).data;
  const [language, setLanguage] = useRemembered<Language>(`${WORD_CHOICES}puzzle`, useWordLanguage());
  const { start, failure } = useStart("play", useTRPCClient().puzzle.start.mutate);
  return { levels, language, setLanguage, start, failure };
}

type Puzzles = ReturnType<typeof usePuzzles>;

interface Offer extends Omit<ComponentProps<typeof CardButton>, "onClick"> {
  puzzles: Puzzles;
  /** Without one, the puzzle is near the player's rating. */
  level?: Difficulty;
}

/** It goes on with a puzzle that is open, and else starts one. */
function PuzzleOffer({ puzzles: { levels, language, start }, level, ...card }: Offer) {
  const openId = levels
    .flatMap((progress) => (progress.level === (level ?? progress.level) ? progress.open : []))
    .find((puzzle) => puzzle.language === language)?.id;
  return openId ? (
    <CardLink {...card} action="Continue" href={`/play/${openId}`} />
  ) : (
    <CardButton {...card} action="Play" onClick={() => start({ level, language })} />
  );
}

export function PuzzleCard({
  puzzles,
  progress: { level, unaided },
}: {
  puzzles: Puzzles;
  progress: Progress[number];
}) {
  const { step, picture } = LEVELS[level];
  return (
    <PuzzleOffer
      upright
      {...{ puzzles, level }}
      picture={<TilePicture rows={picture} className="text-[0.7em]" />}
      title={DIFFICULTY_NAMES[level]}
      note={`${step}.${unaided > 0 ? ` ${unaided} solved without help.` : ""}`}
    />
  );
}

export const NextPuzzleCard = (card: Pick<Offer, "puzzles" | "title" | "note">) => (
  <PuzzleOffer {...card} picture={<TilePicture rows={["cat1", "???"]} className="text-[0.7em]" />} />
);

export function NextPuzzle({ initial }: { initial: Progress }) {
  const puzzles = usePuzzles(initial);
  return (
    <>
      <NextPuzzleCard puzzles={puzzles} title="Puzzle" note="Find the word by logic alone" />
      <Notice>{puzzles.failure}</Notice>
    </>
  );
}
