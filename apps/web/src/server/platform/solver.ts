import { availableParallelism } from "node:os";
import {
  bookGuess,
  guessAtLevel,
  type ComparisonRequest,
  type ExerciseRequest,
  type Letters,
  type LevelRequest,
  type Lexicon,
  type Position,
  type ProvedMark,
  type PuzzleRequest,
} from "@jotto/engine";
import { LRUCache } from "lru-cache";
import { countLeft, type Solver } from "@/shared/solver";
import type { DictionaryStore } from "./dictionary-store";
import { WorkerPool } from "./workers/pool";
import type * as Tasks from "./workers/solver-tasks";

type Comparison = Awaited<ReturnType<typeof Tasks.compare>>;

/** One core is left to the main thread. */
const THREADS = Math.min(4, Math.max(1, availableParallelism() - 1));

/** Past this many words, even counting them would be felt by other players. */
const isLarge = ({ words }: Lexicon) => words.length > 50_000;

/** The engine's slow work. It has four queues, so that a move never waits behind a review or a huge list, nor the coach behind a search. */
export class ThreadedSolver implements Solver {
  readonly lanes: Record<"moves" | "coach" | "studies" | "large", WorkerPool<typeof Tasks>>;
  /** Everyone who plays a daily word asks for the same comparison. */
  readonly #comparisons = new LRUCache<string, Comparison, { lexicon: Lexicon; request: ComparisonRequest }>({
    max: 200,
    fetchMethod: async (_key, _stale, { context: { lexicon, request } }) =>
      this.#lane("studies", lexicon).run("compare", this.#input(lexicon, request)),
  });

  constructor(
    module: URL,
    private readonly dictionaries: DictionaryStore,
  ) {
    const size = { threads: THREADS, waiting: 40 * THREADS };
    this.lanes = {
      moves: new WorkerPool(module, size),
      coach: new WorkerPool(module, { threads: THREADS, waiting: 1000, sentAhead: 50, idleSeconds: 120 }),
      studies: new WorkerPool(module, size),
      large: new WorkerPool(module, { threads: 1, waiting: 40, idleSeconds: 120 }),
    };
  }

  #lane = (name: "moves" | "studies", lexicon: Lexicon) => this.lanes[isLarge(lexicon) ? "large" : name];

  #input = <Request>(lexicon: Lexicon, request: Request) => ({
    ...this.dictionaries.shared(lexicon),
    request,
  });

  async guess(lexicon: Lexicon, request: LevelRequest): Promise<string | null> {
    // The other levels and the book need no search, so they do not queue behind one.
    if (request.strategy !== "smart" && !isLarge(lexicon)) return guessAtLevel(lexicon, request);
    return (
      bookGuess(lexicon, request, request.seed) ??
      this.#lane("moves", lexicon).run("guess", this.#input(lexicon, request))
    );
  }

  async wordsLeft(lexicon: Lexicon, { rules, turns }: Position) {
    if (!isLarge(lexicon)) return countLeft(lexicon, { rules, turns });
    return this.lanes.large.run("wordsLeft", this.#input(lexicon, { rules, turns }));
  }

  coach = ({ alphabet }: Letters, { rules, turns }: Position, clues: Position["turns"]) =>
    this.lanes.coach.run("coach", { position: { rules, turns }, clues, letters: { alphabet } });

  nextSteps = ({ alphabet }: Letters, { rules, turns }: Position, marks: Record<string, ProvedMark>) =>
    this.lanes.coach.run("nextSteps", { position: { rules, turns }, marks, letters: { alphabet } });

  review = (lexicon: Lexicon, request: Position) =>
    this.#lane("studies", lexicon).run("review", this.#input(lexicon, request));

  compare(lexicon: Lexicon, request: ComparisonRequest) {
    const { packed, onlySecrets } = this.dictionaries.shared(lexicon);
    const key = JSON.stringify([packed.key, onlySecrets, request]);
    return this.#comparisons.forceFetch(key, { context: { lexicon, request } });
  }

  analyse = (lexicon: Lexicon, request: Position) =>
    this.#lane("studies", lexicon).run("analyse", this.#input(lexicon, request));

  puzzle = (lexicon: Lexicon, request: PuzzleRequest) =>
    this.#lane("studies", lexicon).run("puzzle", this.#input(lexicon, request));

  exercises = (lexicon: Lexicon, request: ExerciseRequest) =>
    this.#lane("studies", lexicon).run("exercises", this.#input(lexicon, request));

  close = () => Promise.all(Object.values(this.lanes).map((lane) => lane.close()));
}
