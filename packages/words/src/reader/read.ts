import { normalise } from "@jotto/engine/rules";
import type { Reading, ReadOptions } from "./reading";

export function readWordFile(bytes: Uint8Array, options: ReadOptions = {}): Promise<Reading> {
  const spelling = { locale: "en", foldAccents: options.foldAccents ?? false };
  const all = new TextDecoder().decode(bytes).split(/[\s,;]+/).map((text) => normalise(text, spelling));
  const words = [...new Set(all.filter((word) => /^\p{L}{3,8}$/u.test(word)))];
  if (words.length === 0) return Promise.resolve({ ok: false, code: "no-words", message: "No words were found." });
  const keptByLength = [3, 4, 5, 6, 7, 8].map((length) => ({ length, count: words.filter((word) => word.length === length).length }));
  const report = { form: "Words", encoding: "UTF-8", keptByLength, leftOut: [], doubts: [] };
  return Promise.resolve({ ok: true, words, spelling, report });
}
