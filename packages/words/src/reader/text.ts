// Small questions about text, which every form asks.
import { requireWithinLimit } from "./unreadable";

/** With the signs that a word may hold, and a slash between two spellings. */
export const isWord = (text: string): boolean =>
  text.length < 64 && /^\p{L}(?:[\p{L}\p{M}'’׳·/-]|\u200c|\u200d)*$/u.test(text);

export const isCapitalised = (text: string): boolean => /^\p{Lu}/u.test(text);

export const isNumber = (text: string): boolean => /^[-+$€£]?\.?\d[\d.,:/e%+ -]*$/i.test(text);

/** The trimmed matches of a global pattern, refused as soon as there are too many. */
export function matchesOf(text: string, pattern: RegExp): string[] {
  const found: string[] = [];
  for (const [match] of text.matchAll(pattern)) {
    const trimmed = match.trim();
    if (trimmed) requireWithinLimit(found.push(trimmed));
  }
  return found;
}

export interface TextLine {
  readonly line: number | null;
  readonly text: string;
  readonly isIndented?: boolean;
}

export function linesOf(text: string): TextLine[] {
  const lines: TextLine[] = [];
  text.split("\n").forEach((content, at) => {
    const trimmed = content.trim();
    const isIndented = content.startsWith("  ") || content.startsWith("\t");
    if (trimmed) requireWithinLimit(lines.push({ line: at + 1, text: trimmed, isIndented }));
  });
  return lines;
}

/** With one kind of line ending, and nothing that cannot be seen. */
export const tidied = (text: string): string =>
  text
    // eslint-disable-next-line no-control-regex -- DOS ends a file with Ctrl-Z
    .replace(/[\ufeff\u200b\u200e\u200f\u2060\u00ad\x1a]/g, "")
    .replace(/\r\r?\n|[\r\v\f\u0085\u2028\u2029]/g, "\n")
    .replace(/[\u00a0\u202f]/g, " ");

export function occurrences(text: string, mark: string): number {
  let count = 0;
  for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) count++;
  return count;
}

/** An even sample, so that long files cost no more to judge. */
export function sampleOf<T>(items: readonly T[]): T[] {
  const step = Math.ceil(items.length / 1000);
  return Array.from({ length: Math.ceil(items.length / step) }, (_, at) => items[at * step] as T);
}

export function shareOf<T>(items: readonly T[], passes: (item: T) => boolean): number {
  const sample = sampleOf(items);
  return sample.filter(passes).length / (sample.length || 1);
}
