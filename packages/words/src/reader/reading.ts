import type { Spelling } from "@jotto/engine/rules";

/** Each option answers a doubt. An unknown value gives a failure. */
export interface ReadOptions {
  encoding?: string;
  column?: string;
  locale?: string;
  foldAccents?: boolean;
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
  | { ok: true; words: string[]; spelling: Spelling; report: Report }
  | { ok: false; code: string; message: string };
