import { MAX_LENGTH, MIN_LENGTH } from "@jotto/engine/rules";
import type { Translator } from "@jotto/messages";
import { languageOf, type Language } from "@jotto/words/languages";
import type { Outputs } from "@/client/trpc";

export type ReadyList = Outputs["list"]["starters"][number];
/** A list that can be played. Only a ready one knows its language. */
export type WordList = Omit<Outputs["list"]["mine"]["lists"][number], "shareId" | "isSet"> &
  Partial<Pick<ReadyList, "language" | "ages">>;

export const describeAges = (t: Translator, [from, to]: ReadyList["ages"]) => t("words.ages", { from, to });

/** "20 words of 4 to 8 letters". */
export function describeWords(
  t: Translator,
  { wordCount: count, lengths }: Pick<WordList, "wordCount" | "lengths">,
): string {
  const shortest = lengths[0]?.length ?? 0;
  const longest = lengths.at(-1)?.length ?? 0;
  return shortest === longest
    ? t("words.countOfOneLength", { count, length: shortest })
    : t("words.countOfLengths", { count, shortest, longest });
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

/** As it is written within a sentence, where Spanish and French give it no capital. */
export const languageName = (t: Translator, language: Language): string =>
  t.format.displayName(language, { type: "language" }) ?? language;

/** Words in the language of the page need no label. */
export const nameIfForeign = (t: Translator, code?: string) =>
  languageOf(code) === t.locale ? undefined : languageName(t, languageOf(code));

/** English by age, and then each other language. */
export function groupReadyLists(t: Translator, lists: ReadyList[]) {
  const titleOf = ({ language, ages: [from, to] }: ReadyList) =>
    language === "en"
      ? t("words.englishForAges", { from, to })
      : t("words.learningLanguage", { language: languageName(t, language) });
  const titles = [...new Set(lists.map(titleOf))];
  return titles.map((title) => ({ title, lists: lists.filter((list) => titleOf(list) === title) }));
}
