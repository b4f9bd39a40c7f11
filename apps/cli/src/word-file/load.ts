import { lengthOf, MAX_BANK_LENGTH, type Spelling } from "@jotto/engine/rules";
import { translatorFor } from "@jotto/messages/catalogues";
import { describeReport, describeUnreadable } from "@jotto/messages/reader";
import { readWordFile } from "@jotto/words/reader";
import type { WordOptions } from "../options";
import { Failure, tell } from "../terminal/output";
import { readBytes } from "./bytes";
import { reportLines } from "./report";

export interface WordList {
  words: string[];
  spelling: Spelling;
}

/** A file's words of the chosen length, of which there is at least one. The report goes to standard error. */
export async function loadWords(path: string, options: WordOptions): Promise<WordList> {
  const { length, encoding, column, locale, ignoreAccents: foldAccents } = options;
  const file = await readWordFile(await readBytes(path), {
    encoding,
    column,
    locale,
    foldAccents,
    maxLength: MAX_BANK_LENGTH,
  });
  const t = translatorFor("en");
  if (!file.ok) throw new Failure(describeUnreadable(t, file));
  tell(...reportLines(describeReport(t, file.report)));

  const words = file.words.filter((word) => lengthOf(word) === length);
  if (words.length === 0)
    throw new Failure(`The file has no word of ${length} letters: choose another --length.`);
  return { words, spelling: file.spelling };
}
