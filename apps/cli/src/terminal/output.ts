/** Control characters can drive a terminal, and direction marks can reorder a line. */
const UNSAFE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

const printable = (text: string) =>
  text.replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);

const asText = (lines: string[]) => lines.map((line) => `${printable(line)}\n`).join("");

/** Writes lines to standard output. */
export const say = (...lines: string[]): void => void process.stdout.write(asText(lines));

/** Writes lines to standard error. */
export const tell = (...lines: string[]): void => void process.stderr.write(asText(lines));

/** Passes on a piece of another program's messages to standard error, keeping its lines and tabs. */
export const relay = (text: string): void =>
  void process.stderr.write(text.replaceAll("\r", "").replace(/[^\n\t]+/g, printable));

export const count = (amount: number, one: string, many = `${one}s`): string =>
  `${amount.toLocaleString("en")} ${amount === 1 ? one : many}`;

/** A fault that the user can put right. Its message and lines of detail are all that is shown. */
export class Failure extends Error {
  readonly details: readonly string[];

  constructor(message: string, details: readonly string[] = []) {
    super(message);
    this.details = details;
  }
}
