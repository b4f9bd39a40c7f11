// JSON, YAML and program code, once they are values. A string's place is the path of keys above it.
import { bare, hasArticles, withoutArticles } from "../cell";
import { isLabel, isMeaningLabel, wordLabelRank } from "../labels";
import type { Outline, PlaceInFile, Row } from "../outline";
import { isWord, sampleOf, shareOf } from "../text";
import { MAX_VALUES, UnreadableFile, requireWithinLimit } from "../unreadable";
import { readTable } from "./table";

const METADATA =
  /^[_$]|^(?:meta|metadata|info|tags|authors?|sources?|columns|fields|settings|options|config)$/i;
/** These hold either the names of lists, or the lists themselves. */
const GROUPS = /^(?:categories|languages|topics|themes|levels)$/i;
/** An object with more keys than this has data for keys, and what hangs from them is all one place. */
const MOST_NAMES = 25;

const isArray = (value: unknown): value is unknown[] => Array.isArray(value);
const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !isArray(value);
const isNested = (value: unknown): boolean => typeof value === "object" && value !== null;
const textOf = (cell: unknown) =>
  typeof cell === "string" || typeof cell === "number" ? `${cell}`.trim() : "";

/** Rows such as ["apple", 12], as against lists of words. */
const isTable = (value: unknown): value is unknown[][] =>
  isArray(value) &&
  value.length > 1 &&
  value.every((row) => isArray(row) && row.length < 20 && !row.some(isNested));

/** Records have the same fields as their neighbours. One that is alone is known by its fields' names. */
function areRecords(values: unknown[]): boolean {
  const [first, second] = values
    .slice(0, 50)
    .filter(isObject)
    .map((value) => Object.keys(value));
  if (!first || first.length > MOST_NAMES * 2) return false;
  return shareOf(first, (key) => (second ? second.includes(key) : isLabel(key))) >= 0.5;
}

/** Where a value is. `path` leaves out the keys that are data. */
interface At {
  readonly path: string;
  readonly depth: number;
  readonly place: PlaceInFile;
}

export function readValues(outline: Outline, root: unknown): void {
  const isWrapped = isObject(root) && Object.values(root).filter(isNested).length === 1;
  const table = [root, ...(isWrapped ? Object.values(root) : [])].find(isTable);
  // The rows of a value are not lines of the file.
  if (table)
    return readTable(
      outline,
      table.map((row) => ({ line: null, cells: row.map(textOf) })),
    );

  const { rows } = outline.addPart("", "lines");
  let row: Row = { line: null, cells: [] };
  let visits = 0;
  function newRow() {
    if (row.cells.length > 0) row = { line: null, cells: [] };
  }
  function add(where: PlaceInFile, text: string, meaning?: string) {
    if (row.cells.length === 0) rows.push(row);
    const isList = wordLabelRank(where.name ?? "") > 1 && /s$/i.test(where.name ?? "") && /[\s,;]/.test(text);
    const at = row.cells.push(text) - 1;
    outline.add({
      place: outline.place(where),
      row,
      at,
      text: isList ? text : bare(text.trim()),
      meaning,
      isList,
    });
  }
  function under({ path, depth, place }: At, name: string, beside?: string): At {
    const id = path ? `${path}.${name}` : name;
    const isAside =
      (place.aside && !GROUPS.test(place.name ?? "")) || METADATA.test(name) || GROUPS.test(name);
    const aside = isAside ? "comment" : undefined;
    // What is not named itself goes by the name above it.
    return {
      path: id,
      depth: depth + 1,
      place: { id, label: id, name: name === "*" ? place.name : name, beside, aside },
    };
  }

  function visitRecord(record: Record<string, unknown>, at: At): void {
    const fields = Object.entries(record);
    const meaning = textOf(fields.find(([key]) => isMeaningLabel(key))?.[1]);
    const beside = at.place.beside ?? `record ${at.path}`;
    // It is one word and what is known of that, or else a group of lists and their title.
    const isEntry = fields.some(
      ([key, value]) => typeof value === "string" && (wordLabelRank(key) > 0 || isMeaningLabel(key)),
    );
    const isGroup = !isEntry && fields.some(([, value]) => isArray(value));
    const above = { depth: at.depth, as: "key" as const };
    for (const [key, value] of fields) {
      const field = under(at, key.slice(0, 60), isGroup ? undefined : beside);
      if (typeof value === "string")
        add(isGroup ? { ...field.place, beside, above } : field.place, value, meaning);
      else visit(value, field, isObject(value) && areRecords([value]));
    }
  }

  function visitMap(map: Record<string, unknown>, at: At): void {
    const fields = Object.entries(map);
    const beside = `map ${at.path}`;
    const keys = {
      ...under(at, "keys", beside).place,
      name: "",
      above: { depth: at.depth, as: "key" as const },
    };
    const holdsRecords =
      areRecords(Object.values(map).slice(0, 50)) && Object.values(map).filter(isObject).length > 1;
    for (const [key, value] of fields) {
      newRow();
      const isName =
        fields.length <= MOST_NAMES &&
        (METADATA.test(key) ||
          (isArray(value) && key.length > 1) ||
          (wordLabelRank(key) > 1 && !isWord(textOf(value)) && /s$/i.test(key)));
      add(keys, key, textOf(value));
      if (isName) visit(value, under(at, key.slice(0, 60)));
      else if (isNested(value)) visit(value, under(at, "*", holdsRecords ? beside : undefined), holdsRecords);
      else visit(value, { ...at, place: { ...under(at, "values", beside).place, name: "" } });
    }
  }

  function visit(value: unknown, at: At, isRecord = false): void {
    // YAML can name one value again and again.
    requireWithinLimit(++visits, MAX_VALUES);
    if (at.depth > 50) throw new UnreadableFile("bad-json");
    if (typeof value === "string") add(at.place, value);
    else if (isObject(value)) (isRecord ? visitRecord : visitMap)(value, at);
    else if (isArray(value)) {
      const holdsRecords = areRecords(value);
      const within = {
        ...at,
        depth: at.depth + 1,
        place: holdsRecords ? { ...at.place, beside: undefined } : at.place,
      };
      for (const item of value) {
        if (isNested(item)) newRow();
        visit(item, within, holdsRecords);
      }
    }
  }
  visit(root, { path: "", depth: 0, place: { id: "values", label: { code: "list" } } });
  for (const { pieces } of outline.places.values())
    if (hasArticles(sampleOf(pieces).map(({ text }) => text)))
      for (const piece of pieces) piece.text = bare(withoutArticles(piece.text));
}
