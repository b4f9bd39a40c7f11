import { MAX_LENGTH, MIN_LENGTH, STANDARD_LENGTH } from "@jotto/engine/rules";
import { LANGUAGE_CODES, type Language } from "@jotto/words/languages";
import { InvalidArgumentError, Option, type Command } from "commander";
import envPaths from "env-paths";

/** What `withWordOptions` gives a command. */
export interface WordOptions {
  length: number;
  encoding?: string;
  column?: string;
  locale?: string;
  ignoreAccents?: boolean;
  language?: Language;
}

export const wholeNumber = (least: number, most: number) => (text: string) => {
  const value = Number(text);
  if (/^\d+$/.test(text) && value >= least && value <= most) return value;
  throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
};

function languageTag(text: string): string {
  try {
    return new Intl.Locale(text).baseName;
  } catch {
    throw new InvalidArgumentError("Give a language tag, such as en or tr.");
  }
}

export const withWordOptions = (command: Command, maxLength = MAX_LENGTH): Command =>
  command
    .option(
      "--length <n>",
      `letters in a word, ${MIN_LENGTH} to ${maxLength}`,
      wholeNumber(MIN_LENGTH, maxLength),
      STANDARD_LENGTH,
    )
    .option("--encoding <name>", "the file's encoding, such as windows-1252")
    .option("--column <column>", "the column that holds the words")
    .option("--locale <tag>", "the language that decides lower case, such as tr", languageTag)
    .option("--ignore-accents", "read é as e");

export const languageOption = () =>
  new Option("--language <code>", "the built-in words to use (default: en)").choices(LANGUAGE_CODES);

export const dataFolder = (): string => process.env.JOTTO_DATA_DIR || envPaths("jotto", { suffix: "" }).data;
