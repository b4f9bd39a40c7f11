import { createHash } from "node:crypto";
import type { Database } from "@jotto/database";
import { lexiconOf, shapeOf, type Dictionary, type Lexicon, type WordShape } from "@jotto/engine";
import { LRUCache } from "lru-cache";

const CACHED_WORDS = 1_000_000;

const CACHED_CLUES = 200_000;

/** A version as it is stored. Clues are pairs, since a word may be "constructor". */
export type StoredDictionary = Dictionary & {
  readonly clues?: readonly (readonly [word: string, clue: string])[];
};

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
    fetchMethod: async (id) => new Map((JSON.parse(await this.content(id)) as StoredDictionary).clues),
  });

  private constructor(
    private readonly prisma: Database["prisma"],
    /** Today's version of the built-in words. Older games keep theirs. */
    readonly englishId: string,
  ) {}

  static async open(prisma: Database["prisma"], english: Dictionary): Promise<DictionaryStore> {
    const content = JSON.stringify(english);
    const id = createHash("sha256").update(content).digest("hex");
    await prisma.dictionaryVersion.createMany({ data: { id, content }, skipDuplicates: true });
    return new DictionaryStore(prisma, id);
  }

  /** A `StoredDictionary` in JSON. */
  async content(id: string): Promise<string> {
    return (await this.prisma.dictionaryVersion.findUniqueOrThrow({ where: { id } })).content;
  }

  async #build({ dictionaryId, extraGuessesId }: WordSource, shape: WordShape): Promise<Lexicon> {
    const dictionary = JSON.parse(await this.content(dictionaryId)) as Dictionary;
    const extra = extraGuessesId
      ? (await this.lexicon({ dictionaryId: extraGuessesId }, shape)).accepted
      : [];
    return lexiconOf({ ...dictionary, guessOnly: [...dictionary.guessOnly, ...extra] }, shape);
  }

  lexicon(source: WordSource, shape: WordShape): Promise<Lexicon> {
    const key = [source.dictionaryId, source.extraGuessesId, ...Object.values(shapeOf(shape))].join("/");
    return this.#lexicons.forceFetch(key, { context: { source, shape } });
  }

  clues = (id: string) => this.#clues.forceFetch(id);
}
