import { COMMENT, isWord, piecesOf, shareOf, type Entry, type Layout } from "../entry";
import { isLabel, isMeaningLabel, wordLabelRank } from "../labels";
import { MAX_VALUES, UnreadableFile, requireWithinLimit } from "../unreadable";
import { columnOf, rankColumns } from "./columns";
import { readTable } from "./table";

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isArray = (value: unknown): value is unknown[] => Array.isArray(value);
const isNested = (value: unknown): boolean => isObject(value) || isArray(value);
const textOf = (cell: unknown) =>
  typeof cell === "string" || typeof cell === "number" ? `${cell}`.trim() : "";
const METADATA =
  /^[_$]|^(?:meta|metadata|info|tags|authors?|sources?|columns|fields|categories|languages|settings|options)$/i;
const isWordField = ([key, value]: [string, unknown]): boolean =>
  typeof value === "string" && wordLabelRank(key) > 0 && isWord(value.trim());

const holdsLists = (value: unknown): boolean =>
  isObject(value)
    ? Object.values(value).some(isNested)
    : isArray(value) && value.some((item) => isNested(item) || (typeof item === "string" && isWord(item)));

/** Rows such as ["apple", 12], as against lists of words. */
const isTable = (value: unknown): value is unknown[][] =>
  isArray(value) &&
  value.length > 1 &&
  value.every((row) => isArray(row) && row.length < 20 && !row.some(isNested));

/** Sorts every string into a column by the key above it, so that the words are chosen as in a table. */
export function readValues(root: unknown, form: string): Layout {
  const cells = new Map<string, Entry[]>();
  const skipped: Entry[] = [];
  let visits = 0;
  const add = (header: string, text: string, meaning?: string) => {
    const name = header.slice(0, 60) || "values";
    const entries = cells.get(name) ?? [];
    cells.set(name, entries);
    requireWithinLimit(entries.push({ line: null, text: text.trim(), meaning }));
  };
  const skip = (value: unknown) => {
    for (const text of [value].flat())
      if (typeof text === "string") skipped.push({ line: null, text, leftOut: COMMENT });
  };

  function visitObject(object: Record<string, unknown>, name: string, inArray: boolean, depth: number): void {
    const fields = Object.entries(object);
    const nested = fields.filter(([key, value]) => isNested(value) && !METADATA.test(key));
    const isMap = fields.length > 25 && shareOf(fields, ([key]) => key.length > 2 && isWord(key)) > 0.5;
    const named = nested.filter(([key]) => wordLabelRank(key) > 0);
    const isRecord =
      (fields.some(isWordField) &&
        (inArray || fields.length < 3 || shareOf(fields, ([key]) => isLabel(key)) > 0.4)) ||
      (inArray && nested.length === 0 && fields.length > 1);

    if (!isMap && isRecord && named.length === 0) {
      const [, meaning] = fields.find(([key]) => isMeaningLabel(key)) ?? [];
      for (const [key, value] of fields)
        if (typeof value === "string") add(key, value, textOf(meaning));
        else visit(value, key, depth);
      return;
    }
    // A wrapper's keys name groups of words, and its own strings are notes about them.
    const isWrapper =
      named.length > 0 ||
      nested.some(([, value]) => holdsLists(value)) ||
      (nested.length > 0 && (nested.length === 1 || nested.length < fields.length));
    if (isMap || !isWrapper) {
      for (const [key, value] of fields) {
        if (fields.length < 4 && typeof value === "string" && /^words$/i.test(key))
          for (const piece of piecesOf(value, /[^\s,;]+/g)) add(key, piece);
        else {
          add("keys", key, typeof value === "string" ? value : "");
          if (isObject(value) && key.length > 1)
            for (const [field, inner] of Object.entries(value)) visit(inner, field, depth);
          else visit(value, "values", depth);
        }
      }
      return;
    }
    // Beside a list that is called words, so is any other list of words.
    const isList = ([key, value]: [string, unknown]) =>
      wordLabelRank(key) > 0 || (isArray(value) && holdsLists(value) && !isMeaningLabel(key));
    const wanted = new Set(nested.filter((field) => named.length === 0 || isList(field)).map(([key]) => key));
    for (const [key, value] of fields) {
      if (!wanted.has(key)) skip(value);
      else visit(value, named.length > 0 ? "words" : name, depth);
      if (wanted.has(key) && wanted.size > 2 && named.length === 0) add("group names", key);
      if (wanted.has(key) && wanted.size > 1 && named.length > 0) visit(value, `${key} alone`, depth);
    }
  }

  function visit(value: unknown, name: string, depth: number, inArray = false): void {
    // YAML can name one value again and again.
    requireWithinLimit(++visits, MAX_VALUES);
    if (depth > 50) throw new UnreadableFile("bad-json");
    if (typeof value === "string") add(name, value);
    else if (isArray(value)) for (const item of value) visit(item, name, depth + 1, true);
    else if (isObject(value)) visitObject(value, name, inArray, depth + 1);
  }

  const isWrapped = isObject(root) && Object.values(root).filter(isNested).length === 1;
  const table = [root, ...(isWrapped ? Object.values(root) : [])].find(isTable);
  // The rows of a value are not lines of the file.
  const rows = table?.map((row) => ({ line: null, cells: row.map(textOf) }));
  if (rows) return readTable(rows, form);
  visit(root, "values", 0);
  const columns = [...cells].map(([name, entries]) => columnOf(name, name, entries));
  const ranked = rankColumns(columns);
  const keys = columns.find(({ value }) => value === "keys");
  // In a dictionary the keys are the words, however many synonyms hang from each.
  const keysLead = keys && ranked.includes(keys) && wordLabelRank(ranked[0]?.header ?? "") < 3;
  const selections = keysLead ? [keys, ...ranked.filter((column) => column !== keys)] : ranked;
  return { form, selections: selections.length > 0 ? selections : columns.slice(0, 1), skipped };
}
