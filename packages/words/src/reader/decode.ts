import { Buffer, isUtf8 } from "node:buffer";
import iconv from "iconv-lite";
import { LEGACY_ENCODINGS, plausibility } from "./legacy";
import type { Doubt } from "./reading";
import { unknownOption } from "./unreadable";

const ENCODINGS = [
  ...["UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"].map((label) => ({
    value: label.toLowerCase(),
    label,
  })),
  ...LEGACY_ENCODINGS,
];
const BYTE_ORDER_MARKS = { fffe0000: "utf-32le", "0000feff": "utf-32be", fffe: "utf-16le", feff: "utf-16be" };

function unicodeOf(bytes: Buffer): string | undefined {
  const start = bytes.toString("hex", 0, 4);
  const marked = Object.entries(BYTE_ORDER_MARKS).find(([mark]) => start.startsWith(mark));
  if (marked) return marked[1];

  // In UTF-16, every other byte of alphabetic text is small.
  const head = bytes.subarray(0, 2000);
  const small = (side: number) => head.filter((byte, index) => index % 2 === side && byte < 7).length;
  const [even, odd] = [small(0), small(1)];
  if (Math.max(even, odd) > head.length / 4 && Math.min(even, odd) < head.length / 8)
    return odd > even ? "utf-16le" : "utf-16be";
  return isUtf8(bytes) ? "utf-8" : undefined;
}

/** The words with bytes beyond ASCII, which alone tell encodings apart. */
function tellingWords(bytes: Buffer): Buffer[] {
  const words: Buffer[] = [];
  for (const [word] of bytes.toString("latin1").matchAll(/[A-Za-z\x80-\xff]{1,40}/g))
    if (/[\x80-\xff]/.test(word) && words.push(Buffer.from(word, "latin1")) === 400) break;
  return words;
}

function guess(bytes: Buffer): { likeliest: string; sure: boolean; choices: Doubt["choices"] } {
  const telling = tellingWords(bytes);
  const read = (encoding: string) => telling.map((word) => iconv.decode(word, encoding));
  const ranked = LEGACY_ENCODINGS.map(({ value, label, alphabets }, index) => {
    const words = read(value);
    return {
      value,
      label,
      words,
      score: plausibility(words, alphabets) - Math.min(index, 1) * 0.3 - index * 0.02,
    };
  }).sort((a, b) => b.score - a.score);
  const utf8 = { value: "utf-8", label: "UTF-8", words: read("utf-8"), score: Infinity };
  // A few damaged bytes do not make a UTF-8 file a legacy one.
  const damaged = telling.filter((word) => isUtf8(word)).length >= telling.length / 2;
  const all = damaged ? [utf8, ...ranked] : ranked;
  const distinct = all.filter(
    (one) => all.find(({ words }) => words.every((word, at) => word === one.words[at])) === one,
  );
  const [best = utf8, second] = distinct;
  return {
    likeliest: best.value,
    sure: !damaged && telling.length >= 50 && best.score - (second?.score ?? 0) > telling.length / 4,
    choices: distinct.map(({ value, label, words }) => ({ value, label, sample: words.slice(0, 5) })),
  };
}

export function decode(
  input: Uint8Array,
  wanted?: string,
): { text: string; encoding: string; doubts: Doubt[] } {
  const bytes = Buffer.from(input.buffer, input.byteOffset, input.byteLength);
  const unicode = unicodeOf(bytes);
  const { likeliest, sure, choices } = unicode
    ? { likeliest: unicode, sure: true, choices: [] }
    : guess(bytes);
  const chosen = wanted?.toLowerCase() ?? likeliest;
  const encoding = ENCODINGS.find(({ value }) => value === chosen);
  if (!encoding)
    throw unknownOption(
      "encoding",
      chosen,
      ENCODINGS.map(({ value }) => value),
    );

  const text = iconv
    .decode(bytes, chosen)
    // eslint-disable-next-line no-control-regex -- DOS ends a file with Ctrl-Z
    .replace(/[\ufeff\u200b\u200e\u200f\u2060\u00ad\x1a]/g, "")
    .replace(/\r\r?\n|[\r\v\f\u0085\u2028\u2029]/g, "\n");
  const doubt: Doubt = {
    option: "encoding",
    question: "Which of these spells the words correctly?",
    chosen,
    choices,
  };
  return { text, encoding: encoding.label, doubts: sure ? [] : [doubt] };
}
