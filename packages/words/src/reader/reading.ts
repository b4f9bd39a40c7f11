import type { Spelling } from "@jotto/engine/rules";

export interface ReadOptions {
  /** These three each answer a doubt. An unknown value gives a failure. */
  encoding?: string;
  column?: string;
  locale?: string;
  foldAccents?: boolean;
  /** Longer words are left out. It is 8 unless given. */
  maxLength?: number;
  /** Also gives what stands beside each word: its definition, or a table's next column. */
  clues?: boolean;
}

/** Still reported once its option is given, so that the choice can be changed. */
export interface Doubt {
  option: "encoding" | "column" | "locale";
  question: string;
  chosen: string;
  choices: { value: string; label: string; sample: string[] }[];
}

export interface Report {
  form: string;
  encoding: string | null;
  keptByLength: { length: number; count: number }[];
  leftOut: { reason: string; count: number; examples: { line: number | null; text: string }[] }[];
  doubts: Doubt[];
}

export type Reading =
  | { ok: true; words: string[]; clues?: [word: string, clue: string][]; spelling: Spelling; report: Report }
  | { ok: false; code: string; message: string };
