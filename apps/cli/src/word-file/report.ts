import type { WordedReport } from "@jotto/messages/reader";
import { count } from "../terminal/output";

/** A choice comes from the file, and may be pasted into a shell. */
const shellWord = (text: string) =>
  /^[\p{L}\p{N}_.:-]+$/u.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;

function leftOutLine({ reason, count: amount, examples }: WordedReport["leftOut"][number]): string {
  const shown = examples.map(({ line, text }) => `“${text}”${line === null ? "" : ` (line ${line})`}`);
  return `Left out ${amount.toLocaleString("en")}: ${reason}${shown.length > 0 ? `, such as ${shown.join(", ")}` : ""}`;
}

function doubtLines({ option, question, chosen, choices }: WordedReport["doubts"][number]): string[] {
  const lines = choices.map(({ value, label, sample }) => {
    const used = value === chosen ? " (used)" : "";
    return `  --${option} ${shellWord(value)}  ${label}${used}: ${sample.join(", ")}`;
  });
  return [`In doubt: ${question}`, ...lines];
}

function placeLines(places: WordedReport["places"]): string[] {
  const lines = places.map(
    ({ value, label, taken, sample }) =>
      `  ${shellWord(value)}  ${label}${taken ? " (taken)" : ""}: ${sample.join(", ")}`,
  );
  return places.length > 1 ? ["Its parts, which --column takes with commas between them:", ...lines] : [];
}

/** What may be wrong comes first. */
export function reportLines({
  form,
  encoding,
  keptByLength,
  leftOut,
  places,
  sparse,
  doubts,
}: WordedReport): string[] {
  const kept = keptByLength.filter((group) => group.count > 0);
  const total = kept.reduce((sum, group) => sum + group.count, 0);
  const lengths = kept.map((group) => `${group.count.toLocaleString("en")} of ${group.length} letters`);
  return [
    ...(sparse
      ? [
          `Check this: words were found in only ${sparse.used.toLocaleString("en")} of ${count(sparse.rows, "line")}.`,
        ]
      : []),
    ...doubts.flatMap(doubtLines),
    `Read as: ${form}${encoding === null ? "" : ` (${encoding})`}`,
    `Kept ${count(total, "word")}: ${lengths.join(", ")}`,
    ...placeLines(places),
    ...leftOut.map(leftOutLine),
  ];
}
