// Whole dictionaries cross between threads as lines of text in shared memory. That costs nothing to send, and can be
// read a piece at a time, where a copied object would hold up its reader for as long as it took.
import { setImmediate as letOthersRun } from "node:timers/promises";
import type { Lexicon } from "@jotto/engine";
import { withBuiltInBook } from "@jotto/words/books";
import { newId } from "../ids";

const PIECE_BYTES = 128 * 1024;

function packLines(lines: readonly string[]): SharedArrayBuffer {
  const text = lines.length > 0 ? `${lines.join("\n")}\n` : "";
  const packed = new SharedArrayBuffer(Buffer.byteLength(text));
  Buffer.from(packed).write(text);
  return packed;
}

async function readLines(packed: SharedArrayBuffer, take: (line: string) => void): Promise<void> {
  const bytes = Buffer.from(packed);
  for (let start = 0; start < bytes.length; await letOthersRun()) {
    const end = bytes.indexOf("\n", Math.min(start + PIECE_BYTES, bytes.length - 1));
    bytes.toString("utf8", start, end).split("\n").forEach(take);
    start = end + 1;
  }
}

/** Neither half of a pair holds a tab or a line break. */
export const packPairs = (pairs: Iterable<readonly [string, string]> = []) =>
  packLines(Array.from(pairs, (pair) => pair.join("\t")));

export async function unpackPairs(packed: SharedArrayBuffer): Promise<Map<string, string>> {
  const pairs = new Map<string, string>();
  await readLines(packed, (line) => pairs.set(...(line.split("\t") as [string, string])));
  return pairs;
}

export const packLexicon = ({ words, accepted, writtenOtherwise, ...head }: Lexicon) => ({
  key: newId(),
  head,
  wordCount: words.length,
  /** It begins with `words`, in their order. */
  accepted: packLines([...accepted]),
  writtenOtherwise: packPairs(writtenOtherwise),
});

export type PackedLexicon = ReturnType<typeof packLexicon>;

/** A search never checks typed words, so it saves memory by leaving `accepted` empty. */
export async function unpackLexicon(packed: PackedLexicon, purpose: "play" | "search"): Promise<Lexicon> {
  const words: string[] = [];
  const accepted = new Set<string>();
  await readLines(packed.accepted, (word) => {
    if (words.length < packed.wordCount) words.push(word);
    if (purpose === "play") accepted.add(word);
  });
  const writtenOtherwise = purpose === "play" ? await unpackPairs(packed.writtenOtherwise) : undefined;
  return withBuiltInBook({ ...packed.head, words, accepted, writtenOtherwise });
}
