import { createHash } from "node:crypto";
import type { Database } from "@jotto/database";
import { lexiconOf, type Dictionary, type Lexicon, type WordShape } from "@jotto/engine";
import { LRUCache } from "lru-cache";

const CACHED_WORDS = 1_000_000;

/** Dictionary versions never change, so what is built from them is cached with no need to expire. */
export class DictionaryStore {
  readonly #lexicons = new LRUCache<string, Lexicon, { id: string; shape: WordShape }>({
    maxSize: CACHED_WORDS,
    sizeCalculation: (lexicon) => lexicon.accepted.size + 100,
    ignoreFetchAbort: true,
    fetchMethod: async (_key, _stale, { context }) => lexiconOf(await this.#load(context.id), context.shape),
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

  async #load(id: string): Promise<Dictionary> {
    const { content } = await this.prisma.dictionaryVersion.findUniqueOrThrow({ where: { id } });
    return JSON.parse(content) as Dictionary;
  }

  lexicon(id: string, shape: WordShape): Promise<Lexicon> {
    return this.#lexicons.forceFetch(`${id}/${shape.length}/${shape.repeats}`, { context: { id, shape } });
  }
}
