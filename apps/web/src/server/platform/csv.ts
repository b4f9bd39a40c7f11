import { stringify } from "csv-stringify/sync";

export type CsvRow = (string | number | null)[];

/** A spreadsheet runs a cell that starts with = + - or @, so those are escaped. */
const OPTIONS = { escape_formulas: true, record_delimiter: "windows", quoted_match: /[;\t\r\n]/ };

/** The BOM tells Excel that it is UTF-8. */
export const csvFile = (rows: CsvRow[]): string => stringify(rows, { ...OPTIONS, bom: true });

/** To follow the start of a `csvFile`. */
export const csvLines = (rows: CsvRow[]): string => stringify(rows, OPTIONS);
