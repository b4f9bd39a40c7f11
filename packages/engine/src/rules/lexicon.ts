import type { Dictionary } from "./dictionary";
import { accept, refuse, type Result } from "./refusal";
import type { Rules } from "./rules";
import { hasRepeats, isLetters, lengthOf, readTyped, type Spelling } from "./word";

/** The rules that decide which words are in play. */
export type WordShape = Pick<Rules, "length" | "repeats" | "bank">;

/** The part of a dictionary that one shape of word brings into play. Costly to build, so keep it. */
export interface Lexicon extends WordShape {
  readonly spelling: Spelling;
  /** What the computer may guess or suspect: the secrets first, then familiar words, then rare ones. */
  readonly words: readonly string[];
  /** `words` holds secrets below this index. */
  readonly secretCount: number;
  /** `words` holds secrets and familiar words below this index. */
  readonly familiarCount: number;
  readonly accepted: ReadonlySet<string>;
  /** Of the whole dictionary: the letters of one length's few words would spell out the secret. */
  readonly alphabet: readonly string[];
}

const fitsLength = (word: string, { length, bank }: WordShape): boolean =>
  bank ? lengthOf(word) <= length : lengthOf(word) === length;

export const fitsShape = (word: string, shape: WordShape): boolean =>
  fitsLength(word, shape) && (shape.repeats || !hasRepeats(word));

/** The part of some rules, or of a lexicon, that is its shape. */
export const shapeOf = ({ length, repeats, bank }: WordShape): WordShape => ({
  length,
  repeats,
  ...(bank && { bank }),
});

function alphabetOf(
  { secrets, familiar, rare, guessOnly, spelling }: Dictionary,
  { bank }: WordShape,
): string[] {
  const text = [secrets, familiar, rare, guessOnly].map((group) => group.join("")).join("");
  // A bank is spelt out, and a keyboard with only its letters would do some of the spelling.
  const rest = bank && /[a-z]/.test(text) ? "abcdefghijklmnopqrstuvwxyz" : "";
  return [...new Set(text + rest)].sort((a, b) => a.localeCompare(b, spelling.locale));
}

export function lexiconOf(dictionary: Dictionary, rules: WordShape): Lexicon {
  const shape = shapeOf(rules);
  const inPlay = (group: readonly string[]) => group.filter((word) => fitsShape(word, shape));
  const secrets = inPlay(dictionary.secrets);
  const familiar = secrets.concat(inPlay(dictionary.familiar));
  const words = familiar.concat(inPlay(dictionary.rare));
  const accepted = words.concat(inPlay(dictionary.guessOnly));
  const { spelling } = dictionary;
  return {
    ...shape,
    spelling,
    words,
    secretCount: secrets.length,
    familiarCount: familiar.length,
    accepted: new Set(accepted),
    alphabet: alphabetOf(dictionary, shape),
  };
}

/** The normal form of `text`, if it has the shape of a word in play. It need not be in the list. */
export function checkShape(text: string, lexicon: Lexicon): Result<string> {
  const word = readTyped(text, lexicon);
  if (word !== "" && !isLetters(word)) return refuse({ code: "not-letters" });
  if (!fitsLength(word, lexicon)) return refuse({ code: "wrong-length", word, length: lexicon.length });
  if (!lexicon.repeats && hasRepeats(word)) return refuse({ code: "repeated-letter", word });
  return accept(word);
}

/** The normal form of `text`, if it is an accepted word. */
export function checkWord(text: string, lexicon: Lexicon): Result<string> {
  // Whatever is wrong with a word that is not in a bank, the bank is where to look.
  const typed = readTyped(text, lexicon);
  if (lexicon.bank && isLetters(typed) && !lexicon.accepted.has(typed))
    return refuse({ code: "not-a-word", word: typed });
  const word = checkShape(text, lexicon);
  return !word.ok || lexicon.accepted.has(word.value)
    ? word
    : refuse({ code: "not-a-word", word: word.value });
}

const narrowed = new WeakMap<Lexicon, Lexicon>();

/** The lexicon as it stands when the computer hid the word: only secrets are suspected, and any word is accepted. */
export function secretsOnly(lexicon: Lexicon): Lexicon {
  const { words, secretCount } = lexicon;
  if (secretCount === words.length) return lexicon;
  const secrets = narrowed.get(lexicon) ?? {
    ...lexicon,
    words: words.slice(0, secretCount),
    familiarCount: secretCount,
  };
  narrowed.set(lexicon, secrets);
  return secrets;
}
