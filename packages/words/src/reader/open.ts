// From a file's bytes to its text, or to the outline of an office document.
import { decode } from "./decode";
import { FILE_LIMITS } from "./limits";
import { refuseAnyOf, tooLarge, type Signs } from "./unreadable";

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

export async function open(bytes: Buffer, encoding?: string) {
  if (bytes.length > FILE_LIMITS.bytes) throw tooLarge(FILE_LIMITS.bytes);
  const start = bytes.toString("latin1", 0, 16);
  // Their libraries are slow to load, and most files need none.
  if (ZIP.test(start))
    return { content: await (await import("./forms/office")).readOffice(bytes), encoding: null, doubts: [] };
  refuseAnyOf(OTHER_FILES, start);
  const { text, ...decoding } = decode(bytes, encoding);
  refuseAnyOf(OTHER_TEXT, text.trimStart().slice(0, 4000));
  return { content: text, ...decoding };
}
