import { UnreadableFile, SAVE_AS } from "./unreadable";

const startOf = (bytes: Uint8Array): string => String.fromCharCode(...bytes.subarray(0, 16));

/* eslint-disable no-control-regex -- file signatures hold control bytes */
const SIGNATURES: [RegExp, string, string][] = [
  [/^%PDF-/, "pdf", "a PDF"],
  [
    /^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF.{4}WEBP|BM.{4}\0{4}|\0.{3}ftyp(?:hei|avif|mif))/s,
    "image",
    "an image",
  ],
  [/^\xd0\xcf\x11\xe0/, "old-office", "an old Excel or Word file (.xls, .doc), or one with a password"],
  [/^\{\\rtf/, "rich-text", "a rich text (RTF) document"],
  [
    /^(?:\x1f\x8b|Rar!\x1a|7z\xbc\xaf|\xfd7zXZ|BZh\d1AY)/,
    "archive",
    "a compressed archive, which must be unpacked first",
  ],
];

export const isZip = (bytes: Uint8Array): boolean => /^PK(?:\x03\x04|\x05\x06)/.test(startOf(bytes));

export function refuseOtherFiles(bytes: Uint8Array): void {
  const start = startOf(bytes);
  const known = SIGNATURES.find(([signature]) => signature.test(start));
  if (known) throw new UnreadableFile(known[1], `This is ${known[2]}. ${SAVE_AS}`);
}

export function refuseOtherText(text: string): void {
  const start = text.trimStart().slice(0, 4000);
  if (!start)
    throw new UnreadableFile("empty", "This file is empty. Add some words, one a line, and try again.");
  if ((start.match(/[\0-\x08\x0e-\x19]/g)?.length ?? 0) > 1 + start.length / 50)
    throw new UnreadableFile("binary", `This file is not text. ${SAVE_AS}`);
  if (/^<(?:[?!]|[a-z][\w:]*[\s>])/i.test(start) && /<\/|\/>|<!doctype|<\?xml|<html/i.test(start))
    throw new UnreadableFile("markup", `This is a web page (HTML) or an XML file. ${SAVE_AS}`);
}
