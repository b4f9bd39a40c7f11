import { MAX_LENGTH, MIN_LENGTH } from "@jotto/engine/rules";
import { languageOf, LANGUAGES } from "@jotto/words/languages";
import { plural } from "@/ui/plural";
import type { Outputs } from "@/client/trpc";

export type ReadyList = Outputs["list"]["starters"][number];
/** A list that can be played. Only a ready one knows its language. */
export type WordList = Omit<Outputs["list"]["mine"]["lists"][number], "shareId" | "isSet"> &
  Partial<Pick<ReadyList, "language" | "ages">>;

export const describeAges = ([from, to]: ReadyList["ages"]) => `Ages ${from} to ${to}`;

/** "20 words of 4 to 8 letters". */
export function describeWords({ wordCount, lengths }: Pick<WordList, "wordCount" | "lengths">): string {
  const range = new Set([lengths[0]?.length, lengths.at(-1)?.length]);
  return `${plural(wordCount, "word")} of ${[...range].join(" to ")} letters`;
}

/** A longer bank is more than a child can look through. */
const MOST_FOR_A_BANK_FIRST = 60;

/** The lengths that can be played without a word bank. */
export const shortLengthsOf = ({ lengths }: WordList) =>
  lengths.filter(({ length }) => length >= MIN_LENGTH && length <= MAX_LENGTH);

export const shortWordsIn = (list: WordList) =>
  shortLengthsOf(list).reduce((sum, { count }) => sum + count, 0);

export const suitsBank = (list: WordList) =>
  list.wordCount <= MOST_FOR_A_BANK_FIRST || (list.fitsBank && shortWordsIn(list) === 0);

export const nameIfNotEnglish = (code?: string) =>
  languageOf(code) === "en" ? undefined : LANGUAGES[languageOf(code)].name;

/** English by age, and then each other language. */
export function shelvesOf(lists: ReadyList[]) {
  const titleOf = ({ language, ages }: ReadyList) =>
    language === "en" ? describeAges(ages) : `Learning ${LANGUAGES[language].name}`;
  const titles = [...new Set(lists.map(titleOf))];
  return titles.map((title) => ({ title, lists: lists.filter((list) => titleOf(list) === title) }));
}
