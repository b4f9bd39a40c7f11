import { lettering, MIN_LENGTH, normalise, type Spelling } from "@jotto/engine/rules";
import { wordsIn } from "./cell";
import type { Entry } from "./entry";
import type { Report } from "./reading";

const { isLetters, lengthOf, plainOf } = lettering();

function faultOf(word: string, length: number, maxLength: number): string | undefined {
  if (word.includes("\ufffd")) return "damaged characters";
  if (!isLetters(word)) return /\S\s/.test(word) ? "more than one word" : "not only letters";
  return length < MIN_LENGTH ? "too short" : length > maxLength ? "too long" : undefined;
}

/** Keeps the playable words, and accounts for every other entry. */
export function sift(entries: Entry[], spelling: Spelling, maxLength: number) {
  const words = new Map<string, string>();
  const clues: [string, string][] = [];
  const counts = new Map<number, number>();
  const groups = new Map<string, Report["leftOut"][number]>();

  function take({ line, leftOut, meaning }: Entry, text: string): void {
    // Normalising a long run of marks takes quadratic time, and no word is this long.
    const word = leftOut ? "" : normalise(text.slice(0, 80), spelling);
    const letters = plainOf(word);
    const length = lengthOf(word);
    const reason =
      leftOut ?? faultOf(word, length, maxLength) ?? (words.has(letters) ? "repeated" : undefined);
    if (reason === undefined) {
      words.set(letters, word);
      if (meaning) clues.push([word, meaning]);
      return void counts.set(length, (counts.get(length) ?? 0) + 1);
    }
    const group = groups.get(reason) ?? { reason, count: 0, examples: [] };
    groups.set(reason, group);
    if (++group.count <= 5)
      group.examples.push({ line, text: text.slice(0, 80).replace(/[\p{Cc}\p{Cs}]/gu, " ") });
  }
  for (const entry of entries)
    if (entry.leftOut || !entry.text.includes("/")) take(entry, entry.text);
    else for (const text of wordsIn(entry.text)) take(entry, text);

  return {
    words: [...words.values()],
    clues,
    keptByLength: [...counts].sort(([a], [b]) => a - b).map(([length, count]) => ({ length, count })),
    leftOut: [...groups.values()].sort((a, b) => b.count - a.count),
  };
}
