import { useTranslator } from "@/ui/translator";
import type { Game } from "./game";
import { StumpRecord } from "./stump-record";
import { describeWord } from "./stump-wording";

/** In the ending of a game that the computer solved. */
export function AboutYourWord({ game }: { game: Game }) {
  const t = useTranslator();
  const { turns, reasoning, spelling, stump } = game;
  const isContest = stump?.excluded !== "random-computer" && stump?.excluded !== "other-rules";
  return (
    <>
      {reasoning && stump?.excluded !== "miscount" && (
        <p className="text-sm leading-4.5 text-balance roomy:text-base roomy:leading-6">
          {describeWord(t, turns, reasoning.wordsLeftByTurn, spelling)}
        </p>
      )}
      {isContest && <StumpRecord game={game} />}
    </>
  );
}
