import { MAX_LENGTH, MIN_LENGTH } from "@jotto/engine/rules";
import { decode } from "./decode";
import { isWord, type Entry, type Layout } from "./entry";
import { readText } from "./forms/text";
import { FILE_LIMITS } from "./limits";
import { chooseLocale } from "./locale";
import type { Doubt, Reading, ReadOptions, Report } from "./reading";
import { sift } from "./sift";
import { refuseAnyOf, requireChoice, requireWithinLimit, UnreadableFile, type Signs } from "./unreadable";

/* eslint-disable no-control-regex -- file signatures hold control bytes */
const ZIP = /^PK(?:\x03\x04|\x05\x06)/;
const OTHER_FILES: Signs = [
  [/^%PDF-/, "pdf"],
  [/^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF.{4}WEBP|BM.{4}\0{4}|\0.{3}ftyp)/s, "image"],
  [/^\xd0\xcf\x11\xe0/, "old-office"],
  [/^\{\\rtf/, "rich-text"],
  [/^(?:\x1f\x8b|Rar!\x1a|7z\xbc\xaf|\xfd7zXZ|BZh\d1AY)/, "archive"],
];
const OTHER_TEXT: Signs = [
  [/^$/, "empty"],
  // Flash cards have HTML too, but in cells.
  [/^(?=<[?!]|<[a-z][\w:]*[\s>](?!.*(?:\t|>[;,])))[^]*(?:<\/|\/>|<!doctype|<\?xml|<html)/i, "markup"],
];

async function recognise(bytes: Buffer, wanted?: string) {
  if (bytes.length > FILE_LIMITS.bytes) throw new UnreadableFile("too-large");
  const start = bytes.toString("latin1", 0, 16);
  // Their libraries are slow to load, and most files need none.
  if (ZIP.test(start))
    return { layout: await (await import("./forms/office")).readOffice(bytes), encoding: null, doubts: [] };
  refuseAnyOf(OTHER_FILES, start);
  const { text, ...decoding } = decode(bytes, wanted);
  refuseAnyOf(OTHER_TEXT, text.trimStart().slice(0, 4000));
  return { layout: readText(text), ...decoding };
}

function select({ selections }: Layout, wanted?: string): { entries: Entry[]; doubts: Doubt[] } {
  const selection = wanted === undefined ? selections[0] : requireChoice("column", wanted, selections);
  if (!selection || selections.length === 1) return { entries: selection?.entries ?? [], doubts: [] };
  const choices = selections.map(({ value, label, entries }) => {
    const words = entries.slice(0, 200).filter(({ text, leftOut }) => !leftOut && isWord(text));
    return { value, label, sample: words.slice(0, 5).map(({ text }) => text) };
  });
  const question = "Which part of the file holds the words?";
  const { entries, value: chosen } = selection;
  return { entries, doubts: [{ option: "column", question, chosen, choices }] };
}

function noWords([commonest]: Report["leftOut"], maxLength: number): UnreadableFile {
  const cause = commonest ? ` Left out: "${commonest.examples[0]?.text}" (${commonest.reason}).` : "";
  const message = `No word of ${MIN_LENGTH} to ${maxLength} letters was found.${cause} Try one word a line.`;
  return new UnreadableFile("no-words", message);
}

/** Never throws. The work is done on the calling thread, so a server calls it in a worker. */
export async function readWordFile(bytes: Uint8Array, options: ReadOptions = {}): Promise<Reading> {
  const { maxLength = MAX_LENGTH, foldAccents = false } = options;
  try {
    const { layout, encoding, ...decoded } = await recognise(Buffer.from(bytes), options.encoding);
    const selected = select(layout, options.column);
    requireWithinLimit(selected.entries.length);
    const casing = chooseLocale(selected.entries, options.locale);
    const spelling = { locale: casing.locale, foldAccents };
    const { words, clues, ...counts } = sift(layout.skipped.concat(selected.entries), spelling, maxLength);
    if (words.length === 0) throw noWords(counts.leftOut, maxLength);
    const doubts = [...decoded.doubts, ...selected.doubts, ...casing.doubts];
    const report = { form: layout.form, encoding, ...counts, doubts };
    return { ok: true, words, ...(options.clues && { clues }), spelling, report };
  } catch (error) {
    const { code, message } = error instanceof UnreadableFile ? error : new UnreadableFile("unreadable");
    return { ok: false, code, message };
  }
}
