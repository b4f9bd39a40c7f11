import { FILE_LIMITS } from "./limits";

/** Ends a reading from any depth. `readWordFile` turns it into a failure value. */
export class UnreadableFile extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export const SAVE_AS = "Save the words as plain text, CSV or .xlsx, or copy and paste them.";

/** A table or a JSON record holds several values beside each word. */
export const MAX_VALUES = FILE_LIMITS.entries * 5;

export function requireWithinLimit(count: number, limit = FILE_LIMITS.entries): void {
  if (count <= limit) return;
  const most = FILE_LIMITS.entries.toLocaleString("en");
  throw new UnreadableFile(
    "too-many-entries",
    `This file holds more than ${most} entries. Split it into smaller lists.`,
  );
}

export const unknownOption = (option: string, value: string, known: string[]): UnreadableFile =>
  new UnreadableFile(
    "bad-option",
    `The ${option} "${value.slice(0, 40)}" is unknown. Choose from: ${known.join(", ")}.`,
  );
