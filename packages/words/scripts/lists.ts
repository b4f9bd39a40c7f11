import { readFileSync } from "node:fs";

/** The entries of `data/NAME.txt`. White space separates them, and `#` begins a comment. */
export function readEntries(name: string): string[] {
  const text = readFileSync(new URL(`../data/${name}.txt`, import.meta.url), "utf8");
  return text.replace(/#.*/g, "").match(/\S+/g) ?? [];
}

/** The words of `data/NAME.txt`, sorted. */
export function readList(name: string): string[] {
  const words = readEntries(name);
  const malformed = words.find((word) => !/^[a-z]+$/.test(word));
  if (malformed) throw new Error(`data/${name}.txt: "${malformed}" has a character other than a to z.`);
  return [...new Set(words)].sort();
}
