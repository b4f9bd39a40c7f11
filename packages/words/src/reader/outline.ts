// Every format is parsed into this one shape: pieces of text, each of which knows its place.
import type { Form, Hidden, Label, Reason } from "./codes";
import { MAX_VALUES, requireWithinLimit } from "./unreadable";

/** A sheet, a table or a run of lines. */
export interface Part {
  readonly name: Label;
  readonly shape: "table" | "lines";
  readonly rows: Row[];
}

export interface Row {
  readonly line: number | null;
  cells: string[];
}

/** A column, a level of heading, a kind of line or a key's path. */
export interface PlaceInFile {
  /** What `column` calls it. */
  readonly id: string;
  readonly label: Label;
  /** What its author calls it: its header, or its key. */
  readonly name?: string;
  /** Places with the same value share their rows, as a word and its translation do. */
  readonly beside?: string;
  /** A column, which may be one list among several. */
  readonly column?: { readonly part: Part; readonly at: number; readonly isOwnList: boolean };
  /** It may be titles, over the places that lie deeper. A heading or a key usually is. */
  readonly above?: { readonly depth: number; readonly as: "heading" | "key" | "line" };
  /** Why it is left out unless it is asked for. */
  readonly aside?: Reason;
}

export interface Place extends PlaceInFile {
  readonly pieces: Piece[];
}

export interface Piece {
  readonly place: Place;
  readonly row: Row;
  /** Which of the row's cells it is. */
  readonly at: number;
  /** Without its number, its article and its notes. */
  text: string;
  /** What stands beside it, such as its definition. */
  meaning?: string;
  /** It is a list of words. */
  readonly isList?: boolean;
}

export class Outline {
  readonly parts: Part[] = [];
  readonly places = new Map<string, Place>();
  /** In the file's order. */
  readonly pieces: Piece[] = [];
  /** Its text is never read. */
  hidden: Hidden[] = [];

  constructor(readonly form: Form) {}

  addPart(name: Label, shape: Part["shape"], rows: Row[] = []): Part {
    const part = { name, shape, rows };
    this.parts.push(part);
    return part;
  }

  place(where: PlaceInFile): Place {
    const place = this.places.get(where.id) ?? { ...where, pieces: [] };
    this.places.set(where.id, place);
    return place;
  }

  add(piece: Piece): void {
    piece.place.pieces.push(piece);
    requireWithinLimit(this.pieces.push(piece), MAX_VALUES / 2);
  }
}
