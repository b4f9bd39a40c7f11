import { isLetters, lengthOf, MIN_LENGTH, normalise, type Spelling } from "@jotto/engine/rules";
import type { Entry } from "./entry";
import type { Report } from "./reading";

function faultOf(word: string, maxLength: number): string | undefined {
  if (word.includes("\ufffd")) return "damaged characters";
  if (/\S\s/.test(word)) return "more than one word";
  if (!isLetters(word)) return "not only letters";
  const length = lengthOf(word);
  if (length < MIN_LENGTH) return "too short";
  return length > maxLength ? "too long" : undefined;
}

/** Keeps the playable words, and accounts for every other entry. */
export function sift(
  entries: Entry[],
  spelling: Spelling,
  maxLength: number,
): { words: string[]; clues: [string, string][] } & Pick<Report, "keptByLength" | "leftOut"> {
  const words = new Set<string>();
  const clues: [string, string][] = [];
  const counts = new Map<number, number>();
  const groups = new Map<string, Report["leftOut"][number]>();

  for (const { line, text, leftOut, meaning } of entries) {
    // Normalising a long run of marks takes quadratic time, and no word is this long.
    const word = leftOut ? "" : normalise(text.slice(0, 80), spelling);
    const reason = leftOut ?? faultOf(word, maxLength) ?? (words.has(word) ? "repeated" : undefined);
    if (reason === undefined) {
      const length = lengthOf(word);
      words.add(word);
      if (meaning) clues.push([word, meaning]);
      counts.set(length, (counts.get(length) ?? 0) + 1);
      continue;
    }
    const group = groups.get(reason) ?? { reason, count: 0, examples: [] };
    groups.set(reason, group);
    if (++group.count <= 5)
      group.examples.push({ line, text: text.slice(0, 80).replace(/[\p{Cc}\p{Cs}]/gu, " ") });
  }

  return {
    words: [...words],
    clues,
    keptByLength: [...counts].sort(([a], [b]) => a - b).map(([length, count]) => ({ length, count })),
    leftOut: [...groups.values()].sort((a, b) => b.count - a.count),
  };
}
