import { setImmediate as letOthersRun } from "node:timers/promises";
import type { Database } from "@jotto/database";
import { shapeOf, type Lexicon, type WordShape } from "@jotto/engine";
import { LANGUAGE_CODES, type Language } from "@jotto/words/languages";
import { LRUCache } from "lru-cache";
import { newId } from "./ids";
import type * as Tasks from "./workers/dictionary-tasks";
import { unpackLexicon, unpackPairs, type PackedLexicon } from "./workers/packed";
import { WorkerPool } from "./workers/pool";

/** Two of the largest lists, and everybody else's words beside them. */
const CACHED_WORDS = 2_500_000;
const CACHED_CLUES = 1_500_000;

const PIECE_LENGTH = 500_000;

/** Each ends at a comma, so that none ends inside a character. */
function* piecesOf(versionId: string, content: string) {
  for (let start = 0, position = 0; start < content.length; position++) {
    const end = content.indexOf(",", start + PIECE_LENGTH) + 1 || content.length;
    yield { versionId, position, text: content.slice(start, end) };
    start = end;
  }
}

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
    fetchMethod: async (id) => unpackPairs(await this.#pool.run("clues", await this.content(id))),
  });

  readonly #builtIn = new LRUCache<Language, string>({
    max: LANGUAGE_CODES.length,
    fetchMethod: async (language) => {
      const { id, content } = await this.#pool.run("builtIn", language);
      await this.addBuiltIn(id, content);
      return id;
    },
  });

  /** By the set of accepted words, which `secretsOnly` keeps. */
  readonly #packed = new WeakMap<Lexicon["accepted"], PackedLexicon>();

  readonly #pool: WorkerPool<typeof Tasks>;

  constructor(
    private readonly prisma: Database["prisma"],
    module: URL,
  ) {
    // Two, so that a small list does not wait behind a large one.
    this.#pool = new WorkerPool(module, { threads: 2, waiting: 200, idleSeconds: 1 });
  }

  /** Today's version of a language's words, which is stored when it is first used. Older games keep theirs. */
  builtInId = (language: Language) => this.#builtIn.forceFetch(language);

  /** A `StoredDictionary` in JSON. */
  async content(id: string): Promise<string> {
    const select = { _count: { select: { pieces: true } } };
    const { _count } = await this.prisma.dictionaryVersion.findUniqueOrThrow({ where: { id }, select });
    let content = "";
    for (let position = 0; position < _count.pieces; position++) {
      const where = { versionId_position: { versionId: id, position } };
      content += (await this.prisma.dictionaryPiece.findUniqueOrThrow({ where })).text;
      await letOthersRun();
    }
    return content;
  }

  /** Stores a version whose id follows from its words. In one transaction, since another server may find it at any moment. */
  async addBuiltIn(id: string, content: string): Promise<void> {
    await this.prisma.$transaction(async (tx) => {
      const { count } = await tx.dictionaryVersion.createMany({
        data: { id, builtIn: true },
        skipDuplicates: true,
      });
      if (count > 0) await tx.dictionaryPiece.createMany({ data: [...piecesOf(id, content)] });
    });
  }

  /** Stores a version that nothing points to yet, and gives its id. */
  async add(content: string): Promise<string> {
    const id = newId();
    await this.prisma.dictionaryVersion.createMany({ data: { id } });
    for (const data of piecesOf(id, content)) {
      await this.prisma.dictionaryPiece.createMany({ data });
      await letOthersRun();
    }
    return id;
  }

  async #build({ dictionaryId, extraGuessesId }: WordSource, shape: WordShape): Promise<Lexicon> {
    const guesses = extraGuessesId ? await this.content(extraGuessesId) : undefined;
    const packed = await this.#pool.run("lexicon", {
      content: await this.content(dictionaryId),
      guesses,
      shape,
    });
    const lexicon = await unpackLexicon(packed, "play");
    this.#packed.set(lexicon.accepted, packed);
    return lexicon;
  }

  /** One of this store's lexicons, or its `secretsOnly`, in the form that is sent to a thread. */
  shared(lexicon: Lexicon) {
    const packed = this.#packed.get(lexicon.accepted);
    if (!packed) throw new Error("This lexicon is not from the dictionary store");
    return { packed, onlySecrets: lexicon.words.length < packed.wordCount };
  }

  lexicon(source: WordSource, shape: WordShape): Promise<Lexicon> {
    const key = [source.dictionaryId, source.extraGuessesId, ...Object.values(shapeOf(shape))].join("/");
    return this.#lexicons.forceFetch(key, { context: { source, shape } });
  }

  clues = (id: string) => this.#clues.forceFetch(id);

  close = () => this.#pool.close();
}
