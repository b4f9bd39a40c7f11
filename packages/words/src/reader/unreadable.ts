// Why a file cannot be read, and what to do about it.
import { FILE_LIMITS } from "./limits";

const SAVE_AS = "Save the words as plain text, CSV, .xlsx or .docx, or copy and paste them.";

const CAUSES = {
  pdf: `This is a PDF. ${SAVE_AS}`,
  image: `This is an image. ${SAVE_AS}`,
  "old-office": `This is an old Excel or Word file (.xls, .doc), or one with a password. ${SAVE_AS}`,
  "rich-text": `This is a rich text (RTF) document. ${SAVE_AS}`,
  presentation: `This is a PowerPoint presentation. ${SAVE_AS}`,
  "open-document": `This is an OpenDocument file that is no spreadsheet. ${SAVE_AS}`,
  iwork: `This is an Apple Numbers or Pages file. ${SAVE_AS}`,
  archive: "This is a compressed archive. Unpack it, and choose the word file inside.",
  markup: `This is a web page (HTML) or an XML file. ${SAVE_AS}`,
  binary: `This file is not text. ${SAVE_AS}`,
  empty: "This file is empty. Add some words, one a line, and try again.",
  "bad-workbook": `This workbook or document is damaged, or is a binary workbook (.xlsb). ${SAVE_AS}`,
  "bad-json": "This looks like JSON, but is damaged or nested too deeply. Check its brackets and quotes.",
  "too-large": `This file is over ${FILE_LIMITS.bytes / 2 ** 20} MB. Split it into smaller lists.`,
  "too-many-entries": `This file holds more than ${FILE_LIMITS.entries.toLocaleString("en")} entries. Split it into smaller lists.`,
  "no-name-column":
    "No column of names was found. Head it “Name”, or two of them “First name” and “Surname”.",
  unreadable: `This file could not be read. ${SAVE_AS}`,
};

export type Signs = [sign: RegExp, cause: keyof typeof CAUSES][];

/** Ends a reading from any depth. `readWordFile` turns it into a failure value. */
export class UnreadableFile extends Error {
  constructor(
    readonly code: keyof typeof CAUSES | "no-words" | "bad-option",
    message?: string,
  ) {
    super(message ?? CAUSES[code as keyof typeof CAUSES]);
  }
}

export function refuseAnyOf(signs: Signs, text: string): void {
  for (const [sign, cause] of signs) if (sign.test(text)) throw new UnreadableFile(cause);
}

/** A table or a JSON record holds several values beside each word. */
export const MAX_VALUES = FILE_LIMITS.entries * 5;

export function requireWithinLimit(count: number, limit = FILE_LIMITS.entries): void {
  if (count > limit) throw new UnreadableFile("too-many-entries");
}

/** The choice that an option names. */
export function requireChoice<T extends { value: string }>(option: string, value: string, choices: T[]): T {
  const choice = choices.find((choice) => choice.value === value);
  if (choice) return choice;
  const known = choices.map(({ value }) => value).join(", ");
  throw new UnreadableFile(
    "bad-option",
    `The ${option} "${value.slice(0, 40)}" is unknown. Choose from: ${known}.`,
  );
}

/** Whatever was thrown, as the value that a reader gives. */
export function failureOf(error: unknown) {
  const { code, message } = error instanceof UnreadableFile ? error : new UnreadableFile("unreadable");
  return { ok: false, code, message } as const;
}
