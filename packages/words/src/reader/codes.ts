// The reader speaks no language. It gives these codes, and `@jotto/messages/reader` words them.

export type Form =
  | "lines"
  | "markdown"
  | "csv"
  | "tsv"
  | "pipes"
  | "download"
  | "json"
  | "json-lines"
  | "yaml"
  | "code"
  | "hunspell"
  | "word"
  | "open-document"
  | "excel";

/** Why something was left out. */
export type Reason =
  | "heading"
  | "comment"
  | "side-section"
  | "phrase"
  | "forbidden"
  | "hidden"
  | "damaged"
  | "not-letters"
  | "too-short"
  | "too-long"
  | "repeated"
  | "dropped";

type KindOfPlace =
  | "titles"
  | "lines"
  | "numbered"
  | "bullets"
  | "indented"
  | "notes"
  | "side"
  | "sentences"
  | "header"
  | "headers"
  | "meanings"
  | "definitions"
  | "stems"
  | "forbidden"
  | "list";

/** What the author hid. */
export type Hidden =
  | { code: "hidden-text" }
  | { code: "hidden-sheet"; sheet: string }
  | { code: "hidden-row" | "hidden-column"; sheet: string; number: number };

/** What a thing is called. A string is the same in every language, as the file's own text is. */
export type Label =
  | string
  | Hidden
  | { code: KindOfPlace | "usual-case" | "turkish-case" }
  | { code: "headings"; level: number }
  | { code: "field"; name: string }
  | { code: "column" | "table"; number: number }
  | { code: "column-of-part"; part: Label; column: Label };

export type Option = "encoding" | "column" | "locale";

/** A cause of failure that needs no parameters. */
export type Cause =
  | "pdf"
  | "image"
  | "old-office"
  | "rich-text"
  | "presentation"
  | "open-document"
  | "iwork"
  | "archive"
  | "markup"
  | "binary"
  | "empty"
  | "bad-workbook"
  | "bad-json"
  | "no-name-column"
  | "unreadable";

/** Why a file cannot be read. */
export type Unreadable =
  | { code: Cause; params: Record<string, never> }
  | { code: "too-large"; params: { megabytes: number; isUnpacked: boolean } }
  | { code: "too-many-entries"; params: { most: number } }
  | { code: "bad-option"; params: { option: Option; value: string; choices: string[] } }
  | { code: "no-words"; params: { least: number; most: number; leftOut?: { reason: Reason; text: Label } } };
