// Search, which runs in a worker thread so that other players' moves do not wait for it.
import {
  analyse as analysePosition,
  chooseGuess,
  compareWithComputer,
  lexiconOf,
  makePuzzle,
  reviewGame,
  type ComparisonRequest,
  type Dictionary,
  type GuessRequest,
  type Lexicon,
  type Position,
  type PuzzleRequest,
  type WordShape,
} from "@jotto/engine";
import { LRUCache } from "lru-cache";

/** A lexicon in shared memory: it costs nothing to send, and a thread reads it only the first time. */
export interface SharedLexicon {
  readonly key: string;
  readonly json: SharedArrayBuffer;
}

/** The alphabet is sent apart, since it is that of the whole dictionary and not of these words. */
export type LexiconSource = { dictionary: Dictionary; shape: WordShape; alphabet: readonly string[] };

const lexicons = new LRUCache<string, Lexicon, SharedArrayBuffer>({
  max: 40,
  maxSize: 600_000,
  sizeCalculation: ({ words }) => words.length + 1,
  memoMethod(_key, _stale, { context }) {
    const { dictionary, shape, alphabet } = JSON.parse(Buffer.from(context).toString()) as LexiconSource;
    return { ...lexiconOf(dictionary, shape), alphabet };
  },
});

const open = ({ key, json }: SharedLexicon) => lexicons.memo(key, { context: json });

export const guess = ({ lexicon, request }: { lexicon: SharedLexicon; request: GuessRequest }) =>
  chooseGuess(open(lexicon), request);

export const review = ({ lexicon, request }: { lexicon: SharedLexicon; request: Position }) =>
  reviewGame(open(lexicon), request);

export const compare = ({ lexicon, request }: { lexicon: SharedLexicon; request: ComparisonRequest }) =>
  compareWithComputer(open(lexicon), request);

export const analyse = ({ lexicon, request }: { lexicon: SharedLexicon; request: Position }) =>
  analysePosition(open(lexicon), request);

export const puzzle = ({ lexicon, request }: { lexicon: SharedLexicon; request: PuzzleRequest }) =>
  makePuzzle(open(lexicon), request);
