// Work on whole word lists. It runs in a worker thread, and passes lists as JSON text, which is quick to copy.
import { lengthOf, listDictionary, normalise, type Dictionary, type Spelling } from "@jotto/engine";
import { isOffensive } from "@jotto/words/offensive";
import { readWordFile, type ReadOptions } from "@jotto/words/reader";

const SAMPLE_SIZE = 24;
const PAGE_SIZE = 120;

const parse = (content: string) => JSON.parse(content) as Dictionary;

function pack(words: readonly string[], spelling: Spelling) {
  const counts = new Map<number, number>();
  for (const length of words.map(lengthOf)) counts.set(length, (counts.get(length) ?? 0) + 1);
  return {
    content: JSON.stringify(listDictionary(words, spelling)),
    wordCount: words.length,
    lengths: [...counts].map(([length, count]) => ({ length, count })).sort((a, b) => a.length - b.length),
    plainLetters: words.every((word) => /^[a-z]+$/.test(word)),
  };
}

export type PackedList = ReturnType<typeof pack>;

export async function read({ bytes, options }: { bytes: Uint8Array; options: ReadOptions }) {
  const reading = await readWordFile(bytes, options);
  if (!reading.ok) return reading;
  const { words, spelling, report } = reading;
  const step = Math.ceil(words.length / SAMPLE_SIZE);
  const offensive = words.filter(isOffensive);
  const preview = {
    ...report,
    wordCount: words.length,
    sample: words.filter((_, index) => index % step === 0),
    offensive: { count: offensive.length, examples: offensive.slice(0, SAMPLE_SIZE) },
  };
  return { ok: true as const, preview, list: pack(words, spelling) };
}

export function edit({ content, add, remove }: { content: string; add: string[]; remove: string[] }) {
  const { secrets, spelling } = parse(content);
  const words = new Set(secrets);
  for (const word of add) words.add(normalise(word, spelling));
  for (const word of remove) words.delete(normalise(word, spelling));
  return pack([...words], spelling);
}

export function search({ content, query }: { content: string; query: string }) {
  const { secrets, spelling } = parse(content);
  const part = normalise(query, spelling);
  const matches = secrets.filter((word) => word.includes(part));
  // The word itself comes first, or it could be lost among the longer words that hold it.
  const ordered = matches.includes(part) ? [part, ...matches.filter((word) => word !== part)] : matches;
  return { count: matches.length, words: ordered.slice(0, PAGE_SIZE) };
}

export const spellingOf = (content: string): Spelling => parse(content).spelling;

/** Sorted, so that a first word such as "word" is not taken for a heading when the file is read back. */
export const asText = (content: string): string => `${parse(content).secrets.toSorted().join("\n")}\n`;
