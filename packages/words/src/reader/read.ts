import { MAX_LENGTH, MIN_LENGTH } from "@jotto/engine/rules";
import { decode } from "./decode";
import { isWord, linesOf, type Entry, type Layout } from "./entry";
import { readDelimited } from "./forms/delimited";
import { readHunspell } from "./forms/hunspell";
import { readJson } from "./forms/json";
import { readLines } from "./forms/lines";
import { readXlsx } from "./forms/xlsx";
import { FILE_LIMITS } from "./limits";
import { chooseLocale } from "./locale";
import type { Doubt, Reading, ReadOptions, Report } from "./reading";
import { UnreadableFile, requireWithinLimit, SAVE_AS, unknownOption } from "./unreadable";
import { sift } from "./sift";
import { isZip, refuseOtherFiles, refuseOtherText } from "./signature";

function recognise(
  bytes: Uint8Array,
  wanted?: string,
): { layout: Layout; encoding: string | null; doubts: Doubt[] } {
  if (bytes.length > FILE_LIMITS.bytes)
    throw new UnreadableFile(
      "too-large",
      `This file is over ${FILE_LIMITS.bytes / 2 ** 20} MB. Split it into smaller lists.`,
    );
  if (isZip(bytes)) return { layout: readXlsx(bytes), encoding: null, doubts: [] };
  refuseOtherFiles(bytes);
  const { text: decoded, encoding, doubts } = decode(bytes, wanted);
  // A list copied from a chat or a README brings its code fence along.
  const text = decoded.replace(/^```\w* *$/gm, "");
  refuseOtherText(text);
  const lines = linesOf(text);
  const layout = readJson(text, lines) ?? readHunspell(lines) ?? readDelimited(text) ?? readLines(lines);
  return { layout, encoding, doubts };
}

function select({ selections }: Layout, wanted?: string): { entries: Entry[]; doubts: Doubt[] } {
  const selection = wanted === undefined ? selections[0] : selections.find(({ value }) => value === wanted);
  if (!selection && wanted !== undefined)
    throw unknownOption(
      "column",
      wanted,
      selections.map(({ value }) => value),
    );
  if (!selection || selections.length === 1) return { entries: selection?.entries ?? [], doubts: [] };
  const choices = selections.map(({ value, label, entries }) => ({
    value,
    label,
    sample: entries
      .slice(0, 200)
      .filter(({ text, leftOut }) => !leftOut && isWord(text))
      .slice(0, 5)
      .map(({ text }) => text),
  }));
  const question = "Which part of the file holds the words?";
  return {
    entries: selection.entries,
    doubts: [{ option: "column", question, chosen: selection.value, choices }],
  };
}

function noWords([commonest]: Report["leftOut"], maxLength: number): UnreadableFile {
  const cause = commonest ? ` Left out: "${commonest.examples[0]?.text}" (${commonest.reason}).` : "";
  return new UnreadableFile(
    "no-words",
    `No word of ${MIN_LENGTH} to ${maxLength} letters was found.${cause} Try one word a line.`,
  );
}

function read(bytes: Uint8Array, { maxLength = MAX_LENGTH, ...options }: ReadOptions): Reading {
  const { layout, encoding, doubts } = recognise(bytes, options.encoding);
  const selected = select(layout, options.column);
  requireWithinLimit(selected.entries.length);
  const casing = chooseLocale(selected.entries, options.locale);
  const spelling = { locale: casing.locale, foldAccents: options.foldAccents ?? false };
  const { words, clues, ...counts } = sift(layout.skipped.concat(selected.entries), spelling, maxLength);
  if (words.length === 0) throw noWords(counts.leftOut, maxLength);
  const report = {
    form: layout.form,
    encoding,
    ...counts,
    doubts: [...doubts, ...selected.doubts, ...casing.doubts],
  };
  return { ok: true, words, ...(options.clues && { clues }), spelling, report };
}

/** Never throws. The work is done on the calling thread, so a server calls it in a worker. */
export function readWordFile(bytes: Uint8Array, options: ReadOptions = {}): Promise<Reading> {
  try {
    return Promise.resolve(read(bytes, options));
  } catch (error) {
    const { code, message } =
      error instanceof UnreadableFile
        ? error
        : { code: "unreadable", message: `This file could not be read. ${SAVE_AS}` };
    return Promise.resolve({ ok: false, code, message });
  }
}
