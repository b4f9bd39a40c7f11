import iconv from "iconv-lite";
import { chardet } from "jschardet";
import type { Doubt } from "./reading";
import { requireChoice, UnreadableFile } from "./unreadable";

const PAGES = [1252, 1250, 1251, 1253, 1254, 1255, 1256, 1257].map((page) => `Windows-${page}`);
const LEGACY = [...PAGES, "ISO-8859-2", "KOI8-R", "Macintosh", "CP850", "CP866"];
const UNICODE = ["UTF-8", "UTF-16", "UTF-16LE", "UTF-16BE", "UTF-32", "UTF-32LE", "UTF-32BE"];
const ENCODINGS = [...UNICODE, ...LEGACY].map((label) => ({ value: label.toLowerCase(), label }));
const CANDIDATES = { includeEncodings: ["ascii", "utf-8-sig", ...UNICODE, ...LEGACY], compatNames: false };

/** The detector's name for an encoding, as ours. */
const valueOf = (name: string) =>
  name
    .replace(/ascii|utf-8-sig/, "utf-8")
    .replace(/-(?=[lb]e)/, "")
    .replace(/cp(?=125)/, "windows-")
    .replace("iso8", "iso-8")
    .replace("mac-roman", "macintosh");

/** A few words are too few to be sure of, so a legacy encoding is always offered as a choice. */
function doubtOver(bytes: Buffer, chosen: string): Doubt {
  const telling =
    bytes
      .toString("latin1")
      .match(/\w{0,20}[\x80-\xff][\w\x80-\xff]{0,20}/g)
      ?.slice(0, 5) ?? [];
  const choices = ENCODINGS.filter(({ value }) => !/utf-\d\d/.test(value)).map(({ value, label }) => ({
    value,
    labels: [label],
    sample: telling.map((word) => iconv.decode(Buffer.from(word, "latin1"), value)),
  }));
  return { option: "encoding", chosen, choices };
}

export function decode(bytes: Buffer, wanted?: string) {
  const detected = valueOf(
    chardet.detect(bytes, { ...CANDIDATES, maxBytes: bytes.length + 1 }).encoding ?? "",
  );
  if (!detected && wanted === undefined) throw new UnreadableFile("binary");
  const { value, label } = requireChoice("encoding", wanted?.toLowerCase() ?? detected, ENCODINGS);
  const doubts = detected.startsWith("utf") ? [] : [doubtOver(bytes, value)];
  return { text: iconv.decode(bytes, value), encoding: label, doubts };
}
