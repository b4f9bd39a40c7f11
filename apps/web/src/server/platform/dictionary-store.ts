import type { Database } from "@jotto/database";
import { shapeOf, type Lexicon, type WordShape } from "@jotto/engine";
import { LANGUAGE_CODES, type Language } from "@jotto/words/languages";
import { LRUCache } from "lru-cache";
import type * as Tasks from "./workers/dictionary-tasks";
import { WorkerPool } from "./workers/pool";

const CACHED_WORDS = 1_000_000;

const CACHED_CLUES = 200_000;

export interface WordSource {
  readonly dictionaryId: string;
  /** A second dictionary, whose words are accepted as guesses and nothing more. */
  readonly extraGuessesId?: string | null;
}

/** Dictionary versions never change, so what is built from them is cached with no need to expire. */
export class DictionaryStore {
  readonly #lexicons = new LRUCache<string, Lexicon, { source: WordSource; shape: WordShape }>({
    maxSize: CACHED_WORDS,
    sizeCalculation: (lexicon) => lexicon.accepted.size + 100,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => this.#build(context.source, context.shape),
  });

  readonly #clues = new LRUCache<string, ReadonlyMap<string, string>>({
    maxSize: CACHED_CLUES,
    sizeCalculation: (clues) => clues.size + 100,
    ignoreFetchAbort: true,
    fetchMethod: async (id) => this.#pool.run("clues", await this.content(id)),
  });

  readonly #builtIn = new LRUCache<Language, string>({
    max: LANGUAGE_CODES.length,
    fetchMethod: async (language) => {
      const data = await this.#pool.run("builtIn", language);
      await this.prisma.dictionaryVersion.createMany({ data, skipDuplicates: true });
      return data.id;
    },
  });

  readonly #pool: WorkerPool<typeof Tasks>;

  constructor(
    private readonly prisma: Database["prisma"],
    module: URL,
  ) {
    this.#pool = new WorkerPool(module, { threads: 1, waiting: 200 });
  }

  /** Today's version of a language's words, which is stored when it is first used. Older games keep theirs. */
  builtInId = (language: Language) => this.#builtIn.forceFetch(language);

  /** A `StoredDictionary` in JSON. */
  async content(id: string): Promise<string> {
    return (await this.prisma.dictionaryVersion.findUniqueOrThrow({ where: { id } })).content;
  }

  async #build({ dictionaryId, extraGuessesId }: WordSource, shape: WordShape): Promise<Lexicon> {
    const guesses = extraGuessesId ? await this.content(extraGuessesId) : undefined;
    return this.#pool.run("lexicon", { content: await this.content(dictionaryId), guesses, shape });
  }

  lexicon(source: WordSource, shape: WordShape): Promise<Lexicon> {
    const key = [source.dictionaryId, source.extraGuessesId, ...Object.values(shapeOf(shape))].join("/");
    return this.#lexicons.forceFetch(key, { context: { source, shape } });
  }

  clues = (id: string) => this.#clues.forceFetch(id);

  close = () => this.#pool.close();
}
