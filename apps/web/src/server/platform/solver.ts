import { availableParallelism } from "node:os";
import {
  guessAtLevel,
  shapeOf,
  type ComparisonRequest,
  type LevelRequest,
  type Lexicon,
  type Position,
  type PuzzleRequest,
  type Review,
} from "@jotto/engine";
import { LRUCache } from "lru-cache";
import { newId } from "./ids";
import { WorkerPool } from "./workers/pool";
import type * as Tasks from "./workers/solver-tasks";

type Comparison = ReturnType<typeof Tasks.compare>;

/** One core is left to the main thread. */
const THREADS = Math.min(4, Math.max(1, availableParallelism() - 1));

function share(lexicon: Lexicon): Tasks.SharedLexicon {
  const { words, secretCount, familiarCount, spelling, alphabet } = lexicon;
  const dictionary = {
    spelling,
    secrets: words.slice(0, secretCount),
    familiar: words.slice(secretCount, familiarCount),
    rare: words.slice(familiarCount),
    guessOnly: [],
  };
  const bytes = Buffer.from(
    JSON.stringify({ dictionary, shape: shapeOf(lexicon), alphabet } satisfies Tasks.LexiconSource),
  );
  const json = new SharedArrayBuffer(bytes.length);
  new Uint8Array(json).set(bytes);
  return { key: newId(), json };
}

/** The engine's slow work, done in a bounded pool of threads. */
export class Solver {
  readonly #pool: WorkerPool<typeof Tasks>;
  readonly #shared = new WeakMap<Lexicon, Tasks.SharedLexicon>();
  /** Everyone who plays a daily word asks for the same comparison. */
  readonly #comparisons = new LRUCache<string, Comparison, Parameters<typeof Tasks.compare>[0]>({
    max: 200,
    fetchMethod: (_key, _stale, { context }) => this.#pool.run("compare", context),
  });

  constructor(module: URL) {
    this.#pool = new WorkerPool(module, { threads: THREADS, waiting: 40 * THREADS });
  }

  #share(lexicon: Lexicon): Tasks.SharedLexicon {
    const shared = this.#shared.get(lexicon) ?? share(lexicon);
    this.#shared.set(lexicon, shared);
    return shared;
  }

  async guess(lexicon: Lexicon, { strategy, ...request }: LevelRequest): Promise<string | null> {
    // The other levels need no search, so they do not queue behind one.
    if (strategy !== "smart") return guessAtLevel(lexicon, { ...request, strategy });
    return this.#pool.run("guess", { lexicon: this.#share(lexicon), request: { ...request, strategy } });
  }

  review(lexicon: Lexicon, request: Position): Promise<Review> {
    return this.#pool.run("review", { lexicon: this.#share(lexicon), request });
  }

  compare(lexicon: Lexicon, request: ComparisonRequest) {
    const context = { lexicon: this.#share(lexicon), request };
    return this.#comparisons.forceFetch(JSON.stringify([context.lexicon.key, request]), { context });
  }

  analyse(lexicon: Lexicon, request: Position) {
    return this.#pool.run("analyse", { lexicon: this.#share(lexicon), request });
  }

  puzzle(lexicon: Lexicon, request: PuzzleRequest) {
    return this.#pool.run("puzzle", { lexicon: this.#share(lexicon), request });
  }

  close = () => this.#pool.close();
}
