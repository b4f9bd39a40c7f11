// Which words a game is played with, and how its secret is chosen.
import { randomInt } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { WordList } from "@jotto/database";
import {
  lengthOf,
  lettering,
  MAX_LENGTH,
  MIN_LENGTH,
  newPlayerGame,
  STANDARD_RULES,
  underSpelling,
  type Lexicon,
  type Rules,
} from "@jotto/engine";
import { languageOf } from "@jotto/words/languages";
import { isOffensiveIn } from "@jotto/words/offensive";
import { MOST_IN_A_BANK, shortLengthsOf } from "@/server/lists/store";
import type { WordSource } from "@/server/platform/dictionary-store";
import { runtime } from "@/server/platform/runtime";
import { rulesFor, type Variant } from "@/shared/choice";
import { Problem } from "@/shared/problem";

export const NO_LIST_FOR_BANK = new Problem("bank-needs-list");

export const hasStandardRules = (variant: Variant): boolean =>
  isDeepStrictEqual(rulesFor(variant, null), STANDARD_RULES);

/** The column that ties a game to a language's built-in words. */
export const builtInSource = async ({ language }: Variant) => ({
  dictionaryId: await runtime().dictionaries.builtInId(languageOf(language)),
});

export const builtInLexicon = async (rules: Rules) =>
  runtime().dictionaries.lexicon(await builtInSource(rules), rules);

/** The columns that tie a game to a list. The built-in words that it accepts as guesses are those of `language`. */
export async function listSource(
  list: WordList,
  { englishGuesses, ...variant }: Variant & { englishGuesses?: boolean },
) {
  const acceptsBuiltIn =
    !variant.bank && (languageOf(variant.language) !== "en" || (englishGuesses ?? list.plainLetters));
  const extraGuessesId = acceptsBuiltIn ? (await builtInSource(variant)).dictionaryId : null;
  return { dictionaryId: list.dictionaryId, extraGuessesId, listId: list.id, listName: list.name };
}

/** Each length is as likely as its share of the words, so the secret is drawn evenly from the whole list. */
export function drawLength(lengths: { length: number; count: number }[]): number | undefined {
  const total = lengths.reduce((sum, { count }) => sum + count, 0);
  let index = randomInt(Math.max(1, total));
  for (const { length, count } of lengths) {
    if (index < count) return length;
    index -= count;
  }
  return undefined;
}

export function drawSecret({ words, secretCount }: Lexicon, except: ReadonlySet<string> = new Set()): string {
  // With few words excluded, drawing again is quicker than filtering a large list.
  const fewExcluded = 2 * except.size < secretCount;
  const choices = fewExcluded ? words : words.slice(0, secretCount).filter((word) => !except.has(word));
  for (;;) {
    const word = choices[randomInt(fewExcluded ? secretCount : choices.length)] as string;
    if (!except.has(word)) return word;
  }
}

/** How many secrets of each length a variant leaves in a list, or in the built-in words. A bank is one length. */
export async function secretsByLength(list: WordList | null, variant: Variant) {
  const rules = rulesFor(variant, null);
  if (rules.bank && !list) throw NO_LIST_FOR_BANK;
  if (rules.bank && list && list.wordCount > MOST_IN_A_BANK)
    throw new Problem("bank-too-large", { most: MOST_IN_A_BANK, name: list.name });
  const count = async (length: number) =>
    (await runtime().dictionaries.lexicon(list ?? (await builtInSource(rules)), { ...rules, length }))
      .secretCount;
  if (!list || rules.bank) return [{ length: rules.length, count: await count(rules.length) }];
  if (shortLengthsOf(list).length === 0)
    throw new Problem("list-needs-bank", { name: list.name, least: MIN_LENGTH, most: MAX_LENGTH });
  const counts = [];
  for (const all of shortLengthsOf(list).filter(({ length }) => length === (variant.length ?? length)))
    counts.push(rules.repeats ? all : { ...all, count: await count(all.length) });
  return counts;
}

/** A game at a word that is not among the `earlier` ones. Once those have held every word, it begins again. */
export async function drawUnplayed(
  list: WordList | null,
  variant: Variant,
  guessLimit: number,
  earlier: string[],
) {
  const source: WordSource = list ?? (await builtInSource(variant));
  const rulesAt = (length: number) => rulesFor({ ...variant, length }, guessLimit);
  const lexiconAt = (length: number) => runtime().dictionaries.lexicon(source, rulesAt(length));
  const counts = await secretsByLength(list, variant);
  const total = counts.reduce((sum, { count }) => sum + count, 0);
  const played = new Set<string>();
  const { spelling } = await lexiconAt(counts[0]?.length ?? STANDARD_RULES.length);
  const { lengthOf } = lettering(spelling);
  const lengthFor = (word: string) => rulesAt(lengthOf(word)).length;
  for (const secret of earlier.filter((word) => counts.some(({ length }) => length === lengthFor(word)))) {
    const { words, secretCount, accepted } = await lexiconAt(lengthOf(secret));
    if (list ? accepted.has(secret) : words.lastIndexOf(secret, secretCount - 1) >= 0) played.add(secret);
    if (played.size === total) played.clear();
  }
  const playedOfLength = (length: number) => [...played].filter((word) => lengthFor(word) === length).length;
  const length = drawLength(
    counts.map(({ length, count }) => ({ length, count: count - playedOfLength(length) })),
  );
  if (length === undefined) throw new Problem("no-word-for-rules");
  return newPlayerGame(underSpelling(rulesAt(length), spelling), drawSecret(await lexiconAt(length), played));
}

/** An offensive word may be played, and is not shown to other people. */
export const masked = (word: string, { language }: Rules) =>
  isOffensiveIn(language, word) ? "•".repeat(lengthOf(word)) : word;
