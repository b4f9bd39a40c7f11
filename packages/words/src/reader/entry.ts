import { requireWithinLimit } from "./unreadable";

/** A piece of the file: a candidate word, or something that its form already rules out. */
export interface Entry {
  line: number | null;
  text: string;
  /** What stands beside it, such as its definition. */
  meaning?: string;
  leftOut?: string;
}

/** One way to take words from a file, such as one column. */
export interface Selection {
  value: string;
  label: string;
  entries: Entry[];
}

export interface Layout {
  form: string;
  /** The likeliest comes first. More than one is a doubt. */
  selections: Selection[];
  /** Left out whichever selection is taken. */
  skipped: Entry[];
}

export interface Row {
  line: number | null;
  cells: string[];
}

export const HEADING = "a title or heading";
export const COMMENT = "a comment or note";

export const everything = (entries: Entry[], label = "All the words") => ({ value: "all", label, entries });

export const layoutOf = (form: string, ...selections: Selection[]) => ({ form, selections, skipped: [] });

/** With the signs that a word may hold, and a slash between two spellings. */
export const isWord = (text: string): boolean =>
  text.length < 64 && /^\p{L}(?:[\p{L}\p{M}'’׳·/-]|\u200c|\u200d)*$/u.test(text);

export const isCapitalised = (text: string): boolean => /^\p{Lu}/u.test(text);

/** The trimmed pieces that a global pattern matches, refused as soon as there are too many. */
export function piecesOf(text: string, pattern: RegExp): string[] {
  const pieces: string[] = [];
  for (const [match] of text.matchAll(pattern)) {
    const piece = match.trim();
    if (piece) requireWithinLimit(pieces.push(piece));
  }
  return pieces;
}

export function linesOf(text: string): Entry[] {
  const lines: Entry[] = [];
  text.split("\n").forEach((content, at) => {
    if (content.trim()) requireWithinLimit(lines.push({ line: at + 1, text: content.trim() }));
  });
  return lines;
}

export function occurrences(text: string, mark: string): number {
  let count = 0;
  for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) count++;
  return count;
}

/** The share of items that pass, judged on an even sample so that long files cost no more. */
export function shareOf<T>(items: readonly T[], passes: (item: T) => boolean): number {
  const step = Math.ceil(items.length / 1000);
  const sample = items.filter((_, index) => index % step === 0);
  return sample.filter(passes).length / (sample.length || 1);
}
