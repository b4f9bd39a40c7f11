import type { Dictionary } from "./dictionary";
import { lettering, type Script } from "./letters";
import { accept, refuse, type Result } from "./refusal";
import type { Rules } from "./rules";
import { normalise, readTyped, type Spelling } from "./word";

/** The rules that decide which words are in play. */
export type WordShape = Pick<Rules, "length" | "repeats" | "bank">;

/** A guess, and then the plan for each reply to it, by its jots. Where the plan stops, there is a 0 or nothing. */
export type Plan = string | readonly (Plan | 0)[];

/** The part of a dictionary that one shape of word brings into play. Costly to build, so keep it. */
export interface Lexicon extends WordShape {
  readonly spelling: Spelling;
  readonly guessSpelling?: Spelling;
  /** What the computer may guess or suspect: the secrets first, then familiar words, then rare ones. */
  readonly words: readonly string[];
  /** `words` holds secrets below this index. */
  readonly secretCount: number;
  /** `words` holds secrets and familiar words below this index. */
  readonly familiarCount: number;
  readonly accepted: ReadonlySet<string>;
  /** The accepted words that have signs or final forms, by their letters alone. */
  readonly writtenOtherwise?: ReadonlyMap<string, string>;
  /** Of the whole dictionary: the letters of one length's few words would spell out the secret. */
  readonly alphabet: readonly string[];
  /** Of `secretsOnly`: the lexicon that it narrows, in which each word has the same index. */
  readonly whole?: Lexicon;
  /** From its opening book, if it has one: a plan for each first guess. */
  readonly openings?: readonly Plan[];
}

const fitsLength = (letters: number, { length, bank }: WordShape): boolean =>
  bank ? letters <= length : letters === length;

function fitsShape(word: string, shape: WordShape, script?: Script): boolean {
  const { lengthOf, hasRepeats } = lettering(script);
  return fitsLength(lengthOf(word), shape) && (shape.repeats || !hasRepeats(word));
}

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
  const letters = [...lettering(spelling).alphabetOf(secrets.concat(familiar, rare, guessOnly))];
  // A bank is spelt out, and a keyboard with only its letters would do some of the spelling.
  const rest = bank && letters.some((letter) => /[a-z]/.test(letter)) ? "abcdefghijklmnopqrstuvwxyz" : "";
  return [...new Set([...letters, ...rest])].sort(new Intl.Collator(spelling.locale).compare);
}

export function lexiconOf(dictionary: Dictionary, rules: WordShape): Lexicon {
  const shape = shapeOf(rules);
  const { spelling, guessSpelling } = dictionary;
  const inPlay = (group: readonly string[]) => group.filter((word) => fitsShape(word, shape, spelling));
  const secrets = inPlay(dictionary.secrets);
  const familiar = secrets.concat(inPlay(dictionary.familiar));
  const words = familiar.concat(inPlay(dictionary.rare));
  const accepted = words.concat(inPlay(dictionary.guessOnly));
  const { plainOf } = lettering(spelling);
  const marked = accepted.filter((word) => plainOf(word) !== word);
  return {
    ...shape,
    spelling,
    ...(marked.length > 0 && { writtenOtherwise: new Map(marked.map((word) => [plainOf(word), word])) }),
    ...(guessSpelling && { guessSpelling }),
    words,
    secretCount: secrets.length,
    familiarCount: familiar.length,
    accepted: new Set(accepted),
    alphabet: alphabetOf(dictionary, shape),
  };
}

/** The accepted word that has these letters, with whatever signs and final forms. */
function listedAs(word: string, { accepted, spelling, writtenOtherwise }: Lexicon): string | undefined {
  const plain = lettering(spelling).plainOf(word);
  return [word, plain].find((form) => accepted.has(form)) ?? writtenOtherwise?.get(plain);
}

/** What was typed, as the lexicon writes it. */
export function readWord(text: string, lexicon: Lexicon): string {
  const word = readTyped(text, lexicon);
  const { guessSpelling } = lexicon;
  return (
    listedAs(word, lexicon) ?? (guessSpelling && listedAs(normalise(word, guessSpelling), lexicon)) ?? word
  );
}

/** The normal form of `text`, if it has the shape of a word in play. It need not be in the list. */
export function checkShape(text: string, lexicon: Lexicon): Result<string> {
  const { isLetters, lengthOf, hasRepeats } = lettering(lexicon.spelling);
  const word = readWord(text, lexicon);
  const has = lengthOf(word);
  if (word !== "" && !isLetters(word)) return refuse({ code: "not-letters" });
  if (!fitsLength(has, lexicon)) return refuse({ code: "wrong-length", word, length: lexicon.length, has });
  if (!lexicon.repeats && hasRepeats(word)) return refuse({ code: "repeated-letter", word });
  return accept(word);
}

/** The normal form of `text`, if it is an accepted word. */
export function checkWord(text: string, lexicon: Lexicon): Result<string> {
  const word = readWord(text, lexicon);
  if (lexicon.accepted.has(word)) return accept(word);
  const shaped = checkShape(text, lexicon);
  // Whatever is wrong with a word that is not in a bank, the bank is where to look.
  const mayBeWord = shaped.ok || (lexicon.bank && lettering(lexicon.spelling).isLetters(word));
  return mayBeWord ? refuse({ code: "not-a-word", word }) : shaped;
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
    whole: lexicon,
    openings: undefined,
  };
  narrowed.set(lexicon, secrets);
  return secrets;
}
