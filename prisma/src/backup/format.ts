// A backup is gzipped JSON, one value a line: a header, each table's name and then its rows, and an end.
// Every cell is PostgreSQL's own text for its value, so nothing passes through a JavaScript number or date.
import type { AppliedMigration } from "../migrations/history";

export const FORMAT = { format: "jotto-backup", version: 1 } as const;

export type Header = { format: string; version: number; migrations: AppliedMigration[] };
export type TableStart = { table: string; columns: string[] };
export type Row = (string | null)[];
type End = { rows: number };
export type Line = Header | TableStart | Row | End;

const fieldsOf = (value: unknown): Record<string, unknown> => ({
  ...(typeof value === "object" ? value : null),
});
const isText = (value: unknown) => typeof value === "string";
const isListOf = (value: unknown, test: (item: unknown) => boolean) =>
  Array.isArray(value) && value.every(test);

/** The version of the format, or undefined for what is not a backup's first line. */
export function versionOf(line: unknown): number | undefined {
  const { format, version } = fieldsOf(line);
  return format === FORMAT.format && typeof version === "number" ? version : undefined;
}

export const isHeader = (line: unknown): line is Header =>
  isListOf(
    fieldsOf(line).migrations,
    (item) => isText(fieldsOf(item).name) && isText(fieldsOf(item).checksum),
  );

export const isTableStart = (line: unknown): line is TableStart =>
  isText(fieldsOf(line).table) && isListOf(fieldsOf(line).columns, isText);

export const isRow = (line: unknown): line is Row => isListOf(line, (cell) => cell === null || isText(cell));

export const isEnd = (line: unknown): line is End => typeof fieldsOf(line).rows === "number";
