// Pupils' names, from a list or from a school's export. Nothing else in the file leaves this module.
import { rowsOf } from "./forms/delimited";
import { open } from "./open";
import { tidied } from "./text";
import { failureOf, UnreadableFile } from "./unreadable";

/** Far more than a class, so that a whole school's file is refused with the class's own limit. */
const MOST_ROWS = 5000;

/** Whose name it is, and which of their names. A parent's or a teacher's is not among these. */
const QUALIFIERS =
  /\b(?:student|pupil|learner|child|alumn[oa]|estudiante|eleve|schuler(?:in|s)?|kind(?:es)?|legal|preferred|known|chosen|oficial|officiel|usuel|of|the|de|del|des|du|la|l|d|s|a|in)\b/g;

const HEADERS = {
  first:
    /^(?:first(?: ?name)?|forenames?|given(?: ?names?)?|christian name|nombres|primer nombre|nombre pila|prenoms?(?: 1)?|vornamen?|rufname)$/,
  last: /^(?:last(?: ?name)?|surnames?|family(?: ?name)?|(?:(?:primer|segundo) )?apellidos?(?: ?[12]| [pm]aterno)?|nom famille|nachname|familienname|zuname)$/,
  whole:
    /^(?:|full ?name|names|display name|students|pupils|children|eleves|alumn[oa]s|alumnado|estudiantes|nombre completo|nom complet|vollstandiger name|schulername|(?:apellidos? (?:y )?nombres?|nombres? (?:y )?apellidos?|nom (?:et )?prenom|prenom (?:et )?nom|(?:nach)?name vorname|vor und nachname|surname forename|last (?:name )?first(?: name)?))$/,
  /** The whole name, unless a column beside it has one half. */
  either: /^(?:name|nombre|nom)$/,
};

function roleOf(header: string) {
  const words = header
    .slice(0, 80)
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .normalize("NFD")
    .replace(/\p{M}|\[.*?\]|\(.*?\)/gu, "")
    .toLowerCase()
    .replace(/[^a-z\d#]+/g, " ")
    .trim();
  const name = words.replace(QUALIFIERS, "").replace(/\s+/g, " ").trim();
  // A header that is nothing but a qualifier names the pupil only if it is a word for one.
  if (name === "" && !/student|pupil|learner|child|alumn|estudiante|eleve|schuler|kind/.test(words))
    return undefined;
  return (Object.keys(HEADERS) as (keyof typeof HEADERS)[]).find((role) => HEADERS[role].test(name));
}

/** The columns that make a name, in the order in which it is said. */
function nameColumns(header: string[]): number[] {
  const having = (role: keyof typeof HEADERS) =>
    header.flatMap((cell, at) => (roleOf(cell) === role ? at : []));
  const [first] = having("first");
  const [either] = having("either");
  const [whole] = having("whole");
  // Spanish has two surnames.
  const last = having("last")
    .filter((at, index) => index === 0 || /apellido/i.test(header[at] ?? ""))
    .slice(0, 2);
  if (first !== undefined && last.length > 0) return [first, ...last];
  if (either !== undefined && (first !== undefined || last.length > 0))
    return first === undefined ? [either, ...last] : [first, either];
  const only = either ?? whole ?? first;
  return only === undefined ? [] : [only];
}

const NUMBER_OR_BULLET = /^(?:\d{1,3}(?:[.):]\s*|\s+)|[-*•]\s*)/;

/** "Smith, Ben" and "DUPONT Marie" are said the other way round. Other pupils are shown only the first name. */
function asSaid(text: string): string {
  const name = text
    .replace(NUMBER_OR_BULLET, "")
    .replace(/\(.*?\)|<.*?>|\S+@\S+/g, "")
    .replace(/\s+/g, " ")
    .replace(/^[ ,;]+|[ ,;]+$/g, "");
  const [, surname, forename] =
    /^([^,;]+), ?([^,;]+)$/.exec(name) ??
    /^((?:\p{Lu}{2} )?(?:[\p{Lu}'’-]{3,} )+)(\p{Lu}\p{Ll}.*)$/u.exec(name) ??
    [];
  return surname && forename ? `${forename} ${surname.trim()}` : name;
}

function nameIn(cells: string[], columns: number[]): string {
  const parts = columns.map((at) => cells[at] ?? "").filter(Boolean);
  // Beside "Forename", the column "Name" may be the whole of it.
  const whole =
    parts.length === 2 &&
    parts.find((part, at) => /[ ,]/.test(part) && part.split(/[ ,]+/).includes(parts[1 - at] ?? ""));
  return asSaid(whole || parts.join(" "));
}

function underHeader(rows: string[][]): string[] | undefined {
  const start = rows.slice(0, 15).findIndex((cells) => nameColumns(cells).length > 0);
  const header = rows[start];
  if (!header) return undefined;
  const columns = nameColumns(header);
  const isWide = header.filter(Boolean).length > 2;
  return (
    rows
      .slice(start + 1)
      // A long export repeats its header, and ends with a count or a date.
      .filter(
        (cells) =>
          columns.some((at) => cells[at] !== header[at]) &&
          !(isWide && cells.filter(Boolean).length === 1 && /[\d:]/.test(cells.join())),
      )
      .map((cells) => nameIn(cells, columns))
  );
}

/** With no header, a name is the first one or two columns that hold no figure and no address. */
function withoutHeader(rows: string[][]): string[] {
  const width = Math.max(...rows.map(({ length }) => length));
  const isNames = (at: number) =>
    rows.some((cells) => /\p{L}{2}/u.test(cells[at] ?? "")) &&
    rows.every((cells) => !/[\d@]/.test(cells[at]?.replace(NUMBER_OR_BULLET, "x") ?? ""));
  const [first, second] = [...Array(width).keys()].filter(isNames);
  if (first === undefined) throw new UnreadableFile("no-name-column");
  const isWhole = rows.every((cells) => /[ ,]/.test(cells[first] ?? ""));
  return rows.map((cells) => nameIn(cells, isWhole || second !== first + 1 ? [first] : [first, second]));
}

function namesInText(text: string): string[] {
  const lines = text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean)
    .slice(0, MOST_ROWS);
  const tables = [..."\t;,|"].map((mark) =>
    rowsOf(text.replace(/^sep=.\n/, ""), mark, (cell) => cell)
      .slice(0, MOST_ROWS)
      .map(({ cells }) => cells),
  );
  const headerWidth = (rows: string[][]) =>
    rows.slice(0, 15).find((cells) => nameColumns(cells).length > 0)?.length ?? 0;
  const [headed] = tables
    .filter((rows) => headerWidth(rows) > 0)
    .sort((a, b) => headerWidth(b) - headerWidth(a));
  if (headed && lines.length > 1) return underHeader(headed) ?? [];
  const hasOtherData = /[,;|].*[@\d]|\d[,;|]/.test(text);
  const table = tables.find(
    (rows, at) => (at === 0 || hasOtherData) && rows.some((cells) => cells.filter(Boolean).length > 1),
  );
  if (table) return withoutHeader(table);
  const items = lines.length === 1 ? lines.join().split(/[,;]/) : [];
  return (items.length > 2 || (lines.join().includes(";") && lines.length === 1) ? items : lines).map(asSaid);
}

async function read(bytes: Buffer): Promise<string[]> {
  const { content } = await open(bytes);
  if (typeof content === "string") return namesInText(tidied(content));
  const sheets = content.parts.map(({ rows }) => rows.slice(0, MOST_ROWS).map(({ cells }) => cells));
  const [names] = sheets.map(underHeader).filter(Boolean);
  return names ?? withoutHeader(sheets[0] ?? []);
}

/** Never throws. The names are as they are said, and have not been checked. */
export const readRoster = (bytes: Uint8Array) =>
  read(Buffer.from(bytes)).then(
    (names) => ({ ok: true, names: names.filter(Boolean).map((name) => name.slice(0, 200)) }) as const,
    failureOf,
  );
