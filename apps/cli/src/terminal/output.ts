/** Control characters can drive a terminal, and direction marks can reorder a line. */
const UNSAFE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

const printable = (text: string) =>
  text.replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);

const asText = (lines: string[]) => lines.map((line) => `${printable(line)}\n`).join("");

/** Writes lines to standard output. */
export const say = (...lines: string[]): void => void process.stdout.write(asText(lines));

/** Writes lines to standard error. */
export const tell = (...lines: string[]): void => void process.stderr.write(asText(lines));

export const count = (amount: number, one: string, many = `${one}s`): string =>
  `${amount.toLocaleString("en")} ${amount === 1 ? one : many}`;

/** A fault that the user can put right. Its message is all that is shown. */
export class Failure extends Error {}
