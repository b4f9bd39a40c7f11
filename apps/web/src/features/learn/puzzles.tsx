import type { Difficulty } from "@jotto/engine/rules";
import type { Language } from "@jotto/words/languages";
import type { ComponentProps } from "react";
import { CardButton, CardLink } from "@/ui/card";
import { Notice } from "@/ui/notice";
import { useTranslator } from "@/ui/translator";
import { WORD_CHOICES } from "@/client/storage";
import { usePreloadedQuery } from "@/client/freshness";
import { useTRPC, useTRPCClient, type Outputs } from "@/client/trpc";
import { useRemembered } from "@/client/use-remembered";
import { useStart } from "@/client/use-start";
import { WordPicture } from "../board/tile-picture";
import { useWordLanguage } from "../shell/viewer";

type Progress = Outputs["puzzle"]["progress"];

const PICTURE_OF = { easy: "zero", medium: "compare", hard: "suppose" } as const;

export function usePuzzles(initial: Progress) {
  const levels = usePreloadedQuery(useTRPC().puzzle.progress.queryOptions(), initial).data;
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
  const t = useTranslator();
  const openId = levels
    .flatMap((progress) => (progress.level === (level ?? progress.level) ? progress.open : []))
    .find((puzzle) => puzzle.language === language)?.id;
  return openId ? (
    <CardLink {...card} action={t("puzzle.continue")} href={`/play/${openId}`} />
  ) : (
    <CardButton {...card} action={t("puzzle.play")} onClick={() => start({ level, language })} />
  );
}

export function PuzzleCard({
  puzzles,
  progress: { level, unaided },
}: {
  puzzles: Puzzles;
  progress: Progress[number];
}) {
  const t = useTranslator();
  const step = t(`puzzle.hardestStep.${level}`);
  return (
    <PuzzleOffer
      upright
      {...{ puzzles, level }}
      picture={<WordPicture name={PICTURE_OF[level]} className="text-[0.7em]" />}
      title={t(`level.${level}`)}
      note={unaided > 0 ? `${step} ${t("puzzle.solvedWithoutHelp", { count: unaided })}` : step}
    />
  );
}

export const NextPuzzleCard = (card: Pick<Offer, "puzzles" | "title" | "note">) => (
  <PuzzleOffer {...card} picture={<WordPicture name="puzzle" className="text-[0.7em]" />} />
);

export function NextPuzzle({ initial }: { initial: Progress }) {
  const t = useTranslator();
  const puzzles = usePuzzles(initial);
  return (
    <>
      <NextPuzzleCard puzzles={puzzles} title={t("puzzle.puzzle")} note={t("puzzle.byLogicAlone")} />
      <Notice>{puzzles.failure}</Notice>
    </>
  );
}
