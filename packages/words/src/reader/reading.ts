import type { Spelling } from "@jotto/engine/rules";
import type { Form, Label, Option, Reason, Unreadable } from "./codes";

export interface ReadOptions {
  /** These three each answer a doubt. An unknown value gives a failure. */
  encoding?: string;
  /** The values of the places to take, with commas between them, or "all". */
  column?: string;
  locale?: string;
  /** Single words to take from other places, and to leave out. */
  take?: readonly string[];
  drop?: readonly string[];
  /** Also gives the start of the file, to show. */
  picture?: boolean;
  foldAccents?: boolean;
  /** Longer words are left out. It is 8 unless given. */
  maxLength?: number;
  /** Also gives what stands beside each word: its definition, or a table's next column. */
  clues?: boolean;
}

/** Still reported once its option is given, so that the choice can be changed. */
export interface Doubt {
  option: Option;
  chosen: string;
  /** A choice of several places has a label for each. */
  choices: { value: string; labels: Label[]; sample: string[] }[];
}

export interface Report {
  form: Form;
  /** It has the form in which a list with clues is downloaded. */
  isDownload: boolean;
  encoding: string | null;
  keptByLength: { length: number; count: number }[];
  leftOut: { reason: Reason; count: number; examples: { line: number | null; text: Label }[] }[];
  /** Every column, kind of line or key that has words in it. */
  places: { value: string; label: Label; taken: boolean; sample: string[] }[];
  /** Set where much of the file gave no word. */
  sparse: { rows: number; used: number } | null;
  doubts: Doubt[];
}

export interface Cell {
  text: string;
  /** Its place's value. */
  place: string | null;
  /** What it gives, if it is taken. */
  words: string[];
}

/** A sheet, a table or a run of lines, as its author knows it. */
export interface PartPicture {
  name: Label;
  /** For a table, the place that each column is. */
  columns: (string | null)[] | null;
  rows: { line: number | null; cells: Cell[] }[];
  /** There is more of it than is shown. */
  isCut: boolean;
}

export type Reading =
  | {
      ok: true;
      words: string[];
      clues?: [word: string, clue: string][];
      spelling: Spelling;
      report: Report;
      picture?: PartPicture[];
    }
  | ({ ok: false } & Unreadable);
