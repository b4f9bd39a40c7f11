import { STANDARD_LENGTH, withBook, type Lexicon, type OpeningBook } from "@jotto/engine";
import { LANGUAGE_CODES } from "./index";

/** Gives a lexicon its opening book, if it is today's built-in words of a language on the standard rules. */
export async function withBuiltInBook(lexicon: Lexicon): Promise<Lexicon> {
  const { spelling, length, secretCount, words } = lexicon;
  const language = LANGUAGE_CODES.find((code) => code === spelling.locale);
  // In a person's list, every word is a secret.
  if (!language || length !== STANDARD_LENGTH || secretCount === words.length) return lexicon;
  const { default: book } = (await import(`../books/${language}.json`, { with: { type: "json" } })) as {
    default: OpeningBook;
  };
  return withBook(lexicon, book);
}
