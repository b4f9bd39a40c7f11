import { plural } from "@/ui/plural";
import type { Outputs } from "../api/trpc";

export type WordList = Outputs["list"]["mine"]["lists"][number];

/** "20 words of 4 to 8 letters". */
export function describeWords({ wordCount, lengths }: Pick<WordList, "wordCount" | "lengths">): string {
  const range = new Set([lengths[0]?.length, lengths.at(-1)?.length]);
  return `${plural(wordCount, "word")} of ${[...range].join(" to ")} letters`;
}
