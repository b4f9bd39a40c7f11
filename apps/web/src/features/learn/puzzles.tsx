import type { Language } from "@jotto/words/languages";
import { CardButton, CardLink } from "@/ui/card";
import { Notice } from "@/ui/notice";
import { PERSONAL } from "@/client/device";
import { useFromPage } from "@/client/freshness";
import { useTRPC, useTRPCClient, type Outputs } from "@/client/trpc";
import { useRemembered } from "@/client/use-remembered";
import { useStart } from "@/client/use-start";
import { TilePicture } from "../board/tile-picture";
import { DIFFICULTY_NAMES } from "../play/vocabulary";

type Progress = Outputs["puzzle"]["progress"];

const LEVELS = {
  easy: { step: "One row at a time", picture: ["cat0"] },
  medium: { step: "Compare two rows", picture: ["cat1", "Hat2"] },
  hard: { step: "Suppose, and see", picture: ["cat1", "?ot2"] },
};

/** Home moves on to the next level after this many. */
const ENOUGH_UNAIDED = 5;

export function usePuzzles(initial: Progress) {
  const levels = useFromPage(useTRPC().puzzle.progress.queryOptions(), initial).data;
  const [language, setLanguage] = useRemembered<Language>(`${PERSONAL}puzzle.language`, "en");
  const { start, failure } = useStart("play", useTRPCClient().puzzle.start.mutate);
  return { levels, language, setLanguage, start, failure };
}

interface Props {
  puzzles: ReturnType<typeof usePuzzles>;
  progress: Progress[number];
  /** It stands by itself, and not among the other levels. */
  alone?: boolean;
}

export function PuzzleCard({
  puzzles: { language, start },
  progress: { level, unaided, open },
  alone,
}: Props) {
  const { step, picture } = LEVELS[level];
  const openId = open.find((puzzle) => puzzle.language === language)?.id;
  const card = {
    picture: <TilePicture rows={picture} className="text-[0.7em]" />,
    title: DIFFICULTY_NAMES[level] + (alone ? " puzzle" : ""),
    note: alone
      ? "Find the word by logic alone"
      : `${step}.${unaided > 0 ? ` ${unaided} solved without help.` : ""}`,
    upright: !alone,
  };
  return openId ? (
    <CardLink {...card} action="Continue" href={`/play/${openId}`} />
  ) : (
    <CardButton {...card} action="Play" onClick={() => start({ level, language })} />
  );
}

export function NextPuzzle({ initial }: { initial: Progress }) {
  const puzzles = usePuzzles(initial);
  const progress = puzzles.levels.find(({ unaided }) => unaided < ENOUGH_UNAIDED) ?? puzzles.levels.at(-1);
  return (
    <>
      {progress && <PuzzleCard {...{ puzzles, progress }} alone />}
      <Notice>{puzzles.failure}</Notice>
    </>
  );
}
