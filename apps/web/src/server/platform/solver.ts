import { availableParallelism } from "node:os";
import {
  chooseGuess,
  type ComparisonRequest,
  type GuessRequest,
  type Lexicon,
  type Position,
  type Review,
} from "@jotto/engine";
import { newId } from "./ids";
import { WorkerPool } from "./workers/pool";
import type * as Tasks from "./workers/solver-tasks";

/** One core is left to the main thread. */
const THREADS = Math.min(4, Math.max(1, availableParallelism() - 1));

function share({
  words,
  secretCount,
  familiarCount,
  spelling,
  length,
  repeats,
  alphabet,
}: Lexicon): Tasks.SharedLexicon {
  const dictionary = {
    spelling,
    secrets: words.slice(0, secretCount),
    familiar: words.slice(secretCount, familiarCount),
    rare: words.slice(familiarCount),
    guessOnly: [],
  };
  const bytes = Buffer.from(
    JSON.stringify({ dictionary, shape: { length, repeats }, alphabet } satisfies Tasks.LexiconSource),
  );
  const json = new SharedArrayBuffer(bytes.length);
  new Uint8Array(json).set(bytes);
  return { key: newId(), json };
}

/** The engine's slow work, done in a bounded pool of threads. */
export class Solver {
  readonly #pool: WorkerPool<typeof Tasks>;
  readonly #shared = new WeakMap<Lexicon, Tasks.SharedLexicon>();

  constructor(module: URL) {
    this.#pool = new WorkerPool(module, { threads: THREADS, waiting: 40 * THREADS });
  }

  #share(lexicon: Lexicon): Tasks.SharedLexicon {
    const shared = this.#shared.get(lexicon) ?? share(lexicon);
    this.#shared.set(lexicon, shared);
    return shared;
  }

  async guess(lexicon: Lexicon, request: GuessRequest): Promise<string | null> {
    // A random guess needs no search, so it does not queue behind one.
    if (request.strategy === "random") return chooseGuess(lexicon, request);
    return this.#pool.run("guess", { lexicon: this.#share(lexicon), request });
  }

  review(lexicon: Lexicon, request: Position): Promise<Review> {
    return this.#pool.run("review", { lexicon: this.#share(lexicon), request });
  }

  compare(lexicon: Lexicon, request: ComparisonRequest) {
    return this.#pool.run("compare", { lexicon: this.#share(lexicon), request });
  }

  close = () => this.#pool.close();
}
