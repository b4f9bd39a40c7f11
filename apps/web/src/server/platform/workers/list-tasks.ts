// Work on whole word lists. It runs in a worker thread, and passes lists as JSON text, which is quick to copy.
import {
  lengthOf,
  lettering,
  listDictionary,
  MAX_BANK_LENGTH,
  MAX_LENGTH,
  normalise,
  type Spelling,
} from "@jotto/engine";
import { isOffensive } from "@jotto/words/offensive";
import { readRoster, readWordFile, type ReadOptions } from "@jotto/words/reader";
import { csvFile } from "../csv";
import { parseDictionary as parse, storeDictionary, type StoredDictionary } from "./stored-dictionary";

const SAMPLE_SIZE = 24;
const PAGE_SIZE = 120;
const LONGEST_CLUE = 200;

type Clues = NonNullable<StoredDictionary["clues"]>;

/** One line. A cut is shown by dots. */
function tidyClue(text: string): string {
  const characters = Array.from(
    text
      .slice(0, 4 * LONGEST_CLUE)
      .replace(/[\s\p{Cc}\p{Cs}]+/gu, " ")
      .trim(),
  );
  return characters.length > LONGEST_CLUE
    ? `${characters.slice(0, LONGEST_CLUE - 1).join("")}…`
    : characters.join("");
}

const tidyClues = (clues: Clues): Clues =>
  clues.map(([word, clue]) => [word, tidyClue(clue)] as const).filter(([, clue]) => clue);

function pack(words: readonly string[], spelling: Spelling, clues: Clues) {
  const counts = new Map<number, number>();
  for (const length of words.map(lettering(spelling).lengthOf))
    counts.set(length, (counts.get(length) ?? 0) + 1);
  return {
    content: storeDictionary({ ...listDictionary(words, spelling), clues }),
    wordCount: words.length,
    clueCount: clues.length,
    lengths: [...counts].map(([length, count]) => ({ length, count })).sort((a, b) => a.length - b.length),
    plainLetters: words.filter((word) => /^[a-z]+$/.test(word)).length > words.length / 2,
  };
}

export type PackedList = ReturnType<typeof pack>;

export const roster = (bytes: Uint8Array) => readRoster(bytes);

export const starter = ({ clues, language }: { clues: [word: string, clue: string][]; language: string }) =>
  pack(
    clues.map(([word]) => word),
    { locale: language, foldAccents: false },
    clues,
  );

export async function read({ bytes, options }: { bytes: Uint8Array; options: ReadOptions }) {
  const reading = await readWordFile(bytes, { ...options, maxLength: MAX_BANK_LENGTH, clues: true });
  if (!reading.ok) return reading;
  const { words, spelling, report, picture = [] } = reading;
  const clues = reading.clues ?? [];
  const offensive = words.filter(isOffensive);
  const long = words.filter((word) => lengthOf(word) > MAX_LENGTH);
  const figures = {
    wordCount: words.length,
    clues: { count: clues.length, examples: tidyClues(clues.slice(0, 3)) },
    bankOnly: { count: long.length, examples: long.slice(0, 8) },
    offensive: { count: offensive.length, examples: offensive.slice(0, SAMPLE_SIZE) },
  };
  const keepsClues = options.clues ?? report.isDownload;
  // A reading that is only shown is not stored.
  const list = options.picture ? null : pack(words, spelling, keepsClues ? tidyClues(clues) : []);
  return { ok: true as const, report, picture, figures, list };
}

export interface Edit {
  readonly add: string[];
  readonly remove: string[];
  /** A word that is respelt keeps its place and its clue. An empty clue takes that away. */
  readonly change: { word: string; to?: string; clue?: string }[];
}

export function edit({ content, add, remove, change }: Edit & { content: string }) {
  const { secrets, spelling, clues: before } = parse(content);
  const plain = (word: string) => normalise(word, spelling);
  const removed = new Set(remove.map(plain));
  const clues = new Map(before);
  const respelt = new Map<string, string>();
  const leaving = new Set([...removed, ...change.map(({ word }) => plain(word))]);
  const clueBefore = new Map(before);
  let clash: string | null = null;
  for (const { word, to = word, clue = clueBefore.get(plain(word)) ?? "" } of change) {
    // Respelt into a word that is on the list, it becomes that word, which may have a clue of its own.
    const theirs = leaving.has(plain(to)) ? undefined : clueBefore.get(plain(to));
    if (theirs && tidyClue(clue) && theirs !== tidyClue(clue)) clash = plain(to);
    respelt.set(plain(word), plain(to));
    clues.set(plain(to), theirs ?? tidyClue(clue));
  }
  // Of two words that are typed alike, the later stays.
  const { plainOf } = lettering(spelling);
  const after = new Map<string, string>();
  for (const word of secrets.concat(add.map(plain))) {
    const spelt = respelt.get(word) ?? word;
    if (!removed.has(word)) after.set(plainOf(spelt), spelt);
  }
  const kept = [...clues].filter(([word, clue]) => clue && after.get(plainOf(word)) === word);
  return { list: pack([...after.values()], spelling, kept), clash };
}

export function search({ content, query }: { content: string; query: string }) {
  const { secrets, spelling, clues = [] } = parse(content);
  const part = normalise(query, spelling);
  const { plainOf } = lettering(spelling);
  const letters = plainOf(part);
  const matches = secrets.filter((word) => plainOf(word).includes(letters));
  // The word itself comes first, or it could be lost among the longer words that hold it.
  const ordered = matches.includes(part) ? [part, ...matches.filter((word) => word !== part)] : matches;
  const words = ordered.slice(0, PAGE_SIZE);
  const clueOf = new Map(clues);
  return { count: matches.length, words, clues: words.map((word) => clueOf.get(word) ?? "") };
}

export const spellingOf = (content: string): Spelling => parse(content).spelling;

/** Sorted, so that a first word such as "word" is not taken for a heading when the file is read back. */
export const asText = (content: string): string => `${parse(content).secrets.toSorted().join("\n")}\n`;

function withClues(content: string): [word: string, clue: string][] {
  const { secrets, clues } = parse(content);
  const clueOf = new Map(clues);
  return secrets.map((word) => [word, clueOf.get(word) ?? ""]);
}

/** A clue that only looks as if it had been escaped gets an apostrophe too, since the reader takes one off. */
export const asCsv = (content: string): string =>
  csvFile([
    ["Word", "Clue"],
    ...withClues(content).map(([word, clue]) => [word, clue.replace(/^(?='+[-=+@－＝＋＠])/, "'")]),
  ]);

export function asJson({ name, content }: { name: string; content: string }): string {
  const clues = withClues(content).filter(([, clue]) => clue);
  return JSON.stringify({
    name,
    words: parse(content).secrets.toSorted(),
    ...(clues.length > 0 && { clues }),
  });
}

/** A list as today's letters count it. One that counted code points is also spelt as a guess now would be. */
export function recount(content: string) {
  const { secrets, spelling, clues = [] } = parse(content);
  if (spelling.letters !== "code-points") return pack(secrets, spelling, clues);
  const byLetter = { ...spelling, letters: "graphemes" } as const;
  const respelt = (word: string) => normalise(word, byLetter);
  const words = listDictionary(secrets.map(respelt), byLetter);
  const stored = storeDictionary({ ...words, clues: clues.map(([word, clue]) => [respelt(word), clue]) });
  // An edit drops the words that are now typed alike.
  return edit({ content: stored, add: [], remove: [], change: [] }).list;
}
