// Search, which runs in a worker thread so that other players' moves do not wait for it.
import { getPriority, setPriority } from "node:os";
import {
  analyse as analysePosition,
  coachFrom,
  compareWithComputer,
  guessAtLevel,
  makeExercises,
  makePuzzle,
  reviewGame,
  secretsOnly,
  type Letters,
  type Lexicon,
  type Position,
  type ProvedMark,
} from "@jotto/engine";
import { LRUCache } from "lru-cache";
import { coachOn, countLeft } from "@/shared/solver";
import { unpackLexicon, type PackedLexicon } from "./packed";

// When the cores are full, searches give way to moves that need none. Only Linux has a priority for each thread.
if (process.platform === "linux") setPriority(Math.max(5, getPriority()));

const lexicons = new LRUCache<string, Lexicon, PackedLexicon>({
  max: 40,
  maxSize: 1_500_000,
  sizeCalculation: ({ words }) => words.length + 1,
  fetchMethod: (_key, _stale, { context }) => unpackLexicon(context, "search"),
});

const task =
  <Request, Answer>(work: (lexicon: Lexicon, request: Request) => Answer) =>
  async ({
    packed,
    onlySecrets,
    request,
  }: {
    packed: PackedLexicon;
    onlySecrets: boolean;
    request: Request;
  }) => {
    const lexicon = await lexicons.forceFetch(packed.key, { context: packed });
    return work(onlySecrets ? secretsOnly(lexicon) : lexicon, request);
  };

export const guess = task(guessAtLevel);
export const wordsLeft = task(countLeft);
export const review = task(reviewGame);
export const compare = task(compareWithComputer);
export const analyse = task(analysePosition);
export const puzzle = task(makePuzzle);
export const exercises = task(makeExercises);

export const coach = ({ position, clues, letters }: CoachRequest & { clues: Position["turns"] }) =>
  coachOn(letters, position, clues);

export const nextSteps = ({
  position,
  marks,
  letters,
}: CoachRequest & { marks: Record<string, ProvedMark> }) => coachFrom(marks, position, letters);

interface CoachRequest {
  readonly position: Position;
  readonly letters: Letters;
}
