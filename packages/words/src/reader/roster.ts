// Pupils' names, from a list or from a school's export. Nothing else in the file leaves this module.
import { rowsOf } from "./forms/delimited";
import { open } from "./open";
import type { Row } from "./outline";
import { shareOf, tidied } from "./text";
import { failureOf, UnreadableFile } from "./unreadable";

/** Far more than a class, so that a whole school's file is refused with the class's own limit. */
const MOST_ROWS = 5000;
const MOST_COLUMNS = 250;
const LONGEST_CELL = 200;

/** The form in which the vocabulary below is written: "Élève_ID" is "eleve id". */
const plain = (text: string): string =>
  text
    .slice(0, 80)
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/[^\p{L}\d#]+/gu, " ")
    .trim();

const PUPIL =
  /\b(?:(?:student|pupil|learner|estudiante|eleve|enfant)s?|alumn[oa]s?(?: as?)?|child(?:ren)?|alumnado|schuler(?:in|innen|s)?|kind(?:e[rs])?)\b/;
const ADULT =
  /\b(?:\w*teachers?|staff|aide|ta|admin\w*|instructor|proctor|owner|manager|organi[sz]er|observ\w+|parents?|guardians?|relative|mother|father|profes\w+|docentes?|tutora?|[mp]adres?|enseignante?s?|responsables?|\w*lehr(?:er|kraft)\w*|trainer|eltern|mutter|vater)\b/;
/** Words of a header that leave it the pupil's name. */
const QUALIFIERS = new RegExp(
  `${PUPIL.source}|\\b(?:member|legal|preferred|known|chosen|oficial|officiel|usuel|of|the|de|del|des|du|la|[ld](?= )|s|in|innen)\\b`,
  "g",
);

const HEADERS = {
  first:
    /^(?:first(?: ?name)?|name first|fore ?names?|given(?: ?names?)?|christian name|nombres|primer nombre|nombre pila|prenoms?(?: 1| usage)?|vornamen?|rufname)$/,
  last: /^(?:last(?: ?name)?|name last|surnames?|family(?: ?name)?|(?:(?:primer|segundo|[12]\S*) )?apellidos?(?: ?[12]| [pm]aterno)?|nom (?:famille|naissance|usage)|nachname|familienname|zuname|l[ao]ng ?name)$/,
  whole:
    /^(?:|full ?name|names|namen|noms|display name|nombre completo|nom complet|vollstandiger name|schulername|nombres? (?:y )?apellidos?|prenom (?:et )?nom|vor(?:name| und) (?:nach)?name|(?:first|fore) ?name (?:and )?(?:last |sur)name)$/,
  backwards:
    /^(?:apellidos? (?:y )?nombres?|noms? (?:et )?prenoms?|(?:nach)?name (?:und )?vorname|(?:surname|last(?: name)?) ?(?:forename|first(?: name)?))$/,
  /** The whole name, unless a column beside it has one half. */
  either: /^(?:name|nombre|nom)$/,
};
type Kind = keyof typeof HEADERS;

const ROLE_HEADER = /^(?:(?:member|user|primary) )?(?:roles?|rol|rollen?)\d?$|^user ?type$/;
const ANY_HEADER = /^(?:.* )?(?:(?:user)?name|nom|nombre|e ?mail|id|dob)$/;
const GENDER =
  /^(?:[fhmw]|(?:fe)?male|boys?|girls?|nin[oa]s|chic[oa]s?|hombre|mujer|masculino?|femenino|feminin|garcons?|filles?|mannlich|weiblich|jungen?|madchen)$/;
/** Titles, totals and the like, which stand among the names. */
const NOT_A_NAME =
  /^(?:date|points(?: possible)?|e ?mail|(?:fe)?males \d+)$|^(?:class|clase|classe|klasse|klassenliste|year|grade|curso|liste?|lista|total|gesamt|anzahl|average|moyenne|durchschnitt|printed)\b|\b(?:class list|classroom|roster)$/;
const TITLED = /^(?:Mrs?|Ms|Miss|Mme|Madame|Monsieur|Frau|Herr|Sra?)\.? /;

function kindOf(header: string): Kind | undefined {
  const words = plain(header);
  if (ADULT.test(words)) return undefined;
  const name = plain(plain(header.slice(0, 80).replace(/\[.*?\]|\(.*?\)/g, "")).replace(QUALIFIERS, ""));
  // A header that is nothing but a qualifier names the pupil only if it is a word for one.
  if (name === "" && !PUPIL.test(words)) return undefined;
  return (Object.keys(HEADERS) as Kind[]).find((kind) => HEADERS[kind].test(name));
}

/** "Students" or "24 élèves", with no word for a name. */
const isWordForPupils = (text: string): boolean =>
  PUPIL.test(plain(text)) && plain(text).replace(/^\d+/, "").replace(QUALIFIERS, "").trim() === "";

const NUMBER_OR_BULLET = /^(?:\d{1,3}(?:[.):]\s*|\s+(?:[-–] )?)|[-*•]\s*)/;
const NOTE = /\(.*?\)|<.*?>| ["“].*?["”](?= )|["*]/g;
const DATE_IN_WORDS = /(?:\b\d\d?\S{0,2} (?:de )?\p{L}+\.?(?: de)?|\b[A-Z][a-z]+ \d\d?,) (?:19|20)\d\d\b/gu;
const DATE_ID_OR_ADDRESS = /(?<![^\s,;])[^\s,;]*(?:@|\d{4}|\d[./-]\w+[./-]\d)[^\s,;]*/gu;

const withoutExtras = (text: string): string =>
  text
    .slice(0, LONGEST_CELL)
    .replace(NOTE, "")
    .replace(DATE_IN_WORDS, "")
    .replace(DATE_ID_OR_ADDRESS, "")
    .trim()
    .replace(NUMBER_OR_BULLET, "")
    .replace(/\s+/g, " ")
    .replace(/^[ ,;:–-]+|(?<=^\D+) [-–] .*|[ ,;–-]+$/g, "");

/** A cell that says something about a pupil, other than their name. */
function isDetail(cell: string): boolean {
  const text = withoutExtras(cell);
  const isKnown = [GENDER, NOT_A_NAME].some((words) => words.test(plain(text)));
  return cell !== "" && (isKnown || !/\p{L}/u.test(text) || /^\S*\d/.test(text));
}

const cellsAt = (rows: string[][], at: number): string[] => rows.map((cells) => cells[at] ?? "");

/** The parts of a name in the order in which they are said, each as the columns that may hold it. */
function partsAmong(header: string[], columns: number[]): number[][] {
  const kinds = new Map(columns.map((at) => [at, kindOf(header[at] ?? "")]));
  const having = (...wanted: Kind[]) => columns.filter((at) => wanted.some((kind) => kinds.get(at) === kind));
  const [first, last, either] = [having("first"), having("last"), having("either")];
  // Spanish has two surnames. Elsewhere a second column stands in where the first is blank.
  const isSpanish = last.every((at) => /apellido/i.test(header[at] ?? ""));
  const surnames = isSpanish ? last.slice(0, 2).map((at) => [at]) : [last];
  // In ONDE, "Nom d'usage" is blank for most, beside "Nom".
  if (first.length > 0 && last.length > 0) return [first, ...(isSpanish ? surnames : [[...last, ...either]])];
  if (either.length > 0 && first.length > 0) return [first, either];
  if (either.length > 0 && last.length > 0) return [either, ...surnames];
  const only = [...having("whole", "backwards"), ...either, ...first].slice(0, 1);
  return only.length > 0 ? [only] : [];
}

function nameParts(header: string[], body: string[][]): number[][] {
  const columns = header.flatMap((cell, at) => {
    // A header that comes again is somebody else's.
    if (!kindOf(cell) || header.indexOf(cell) < at) return [];
    // "Student" may head the ids, or be one of a column of roles.
    const isNoName = (below: string) => isDetail(below) || below === cell;
    return isWordForPupils(cell) && shareOf(cellsAt(body.slice(0, 20), at), isNoName) >= 0.5 ? [] : at;
  });
  const isPupils = (at: number) => PUPIL.test(plain(header[at] ?? "")) && !isWordForPupils(header[at] ?? "");
  const [own = [], others = [], all = []] = [
    columns.filter(isPupils),
    columns.filter((at) => !isPupils(at)),
    columns,
  ].map((among) => partsAmong(header, among));
  // Beside "Child's name", a second whole name is that of whoever filled in the form.
  return own.length > 0 && others.length >= all.length ? own : all;
}

function findHeader(rows: string[][]) {
  for (const [start, header] of rows.slice(0, 15).entries()) {
    const body = rows.slice(start + 1);
    const parts = nameParts(header, body);
    // Below a row that is just like it, "Child" is a surname.
    const isSurname =
      header.length > 1 &&
      parts.flat().every((at) => at > 0 && isWordForPupils(header[at] ?? "")) &&
      rows[start - 1]?.filter((cell) => cell && !cell.endsWith(":")).length === header.length;
    if (parts.length > 0 && !isSurname) return { header, body, parts };
  }
  return undefined;
}

const IN_CAPITALS = /^((?:[\p{Lu}'’-]{2,} )+)(\p{Lu}\p{Ll}.*)$/u;
/** Two capitals alone may be initials, as in "TJ Hall". */
const startsInCapitals = (name: string): boolean => /\S{3}| \S/.test(IN_CAPITALS.exec(name)?.[1] ?? "");

/** "Smith, Ben" and "DUPONT Marie" are said the other way round. Other pupils are shown only the first name. */
function asSaid(name: string, isBackwards: boolean): string {
  const [, surname, forename] =
    /^([^,;]+), ?([^,;]+)$/.exec(name.replace(/^([^,]+),(.*?),? (Jr\.?|II+|IV)(?=,|$),?/, "$1 $3,$2")) ??
    (isBackwards || startsInCapitals(name) ? IN_CAPITALS.exec(name) : null) ??
    [];
  return surname && forename ? `${forename.trim()} ${surname.trim()}` : name;
}

/** Names are read again when they are saved, and "AMY Lee" would then be turned round. */
const settled = (name: string): string =>
  startsInCapitals(name)
    ? name.replace(/^[^\p{Ll}]+ /u, (start) => start.replace(/(?<=\p{L})\p{Lu}/gu, (c) => c.toLowerCase()))
    : name;

function isName(text: string): boolean {
  const words = plain(text);
  const [label = ""] = text.split(":");
  const isLabel = text.endsWith(":") || (label !== text && ADULT.test(plain(label)));
  const isHeading = kindOf(text) !== undefined || isWordForPupils(text) || GENDER.test(words);
  return text !== "" && !isLabel && !isHeading && !NOT_A_NAME.test(words);
}

/** What most of a list does is not odd. */
const withoutFew = <T>(items: T[], isOdd: (item: T) => boolean): T[] =>
  shareOf(items, isOdd) <= 0.5 ? items.filter((item) => !isOdd(item)) : items;

/** Each entry is a whole name, or its parts in the order in which they are said. */
function namesOf(entries: string[][], isHeadedBackwards = false): string[] {
  const written = entries.map((cells) => {
    const parts = cells.map(withoutExtras).filter(Boolean);
    // Beside "Forename", the column "Name" may be the whole of it.
    const whole =
      parts.length === 2 &&
      parts.find((part, at) => /[ ,]/.test(part) && part.split(/[ ,]+/).includes(parts[1 - at] ?? ""));
    return whole || (parts.length > 1 ? settled(parts.join(" ")) : parts.join());
  });
  const isBackwards = isHeadedBackwards || shareOf(written, startsInCapitals) >= 0.5;
  const names = written
    // Canvas adds a pupil of its own.
    .filter((name) => name !== "Student, Test")
    .map((name) => (isHeadedBackwards ? name.replace(/^([^ ,]+) (\S+\p{Ll})$/u, "$1, $2") : name))
    .map((name) => settled(asSaid(name, isBackwards)))
    .filter(isName);
  // "Mrs Kay" is the teacher, unless it is a class of adults.
  return withoutFew(names, (name) => TITLED.test(name));
}

function underHeader({ header, body, parts }: NonNullable<ReturnType<typeof findHeader>>): string[] {
  const labels = header.map(plain);
  const roles = labels.flatMap((label, at) => (ROLE_HEADER.test(label) ? at : []));
  const id = labels.findIndex((label) => PUPIL.test(label) && /\b(?:id|number)$/.test(label));
  const isWide = header.filter(Boolean).length > 2;
  const isHeader = (cells: string[]) => parts.flat().every((at) => cells[at] === header[at]);
  const entries = new Map<string | number, string[]>();
  // A header with other columns starts another table.
  const end = body.findIndex((cells) => isWide && isHeader(cells) && cells.length !== header.length);
  body.slice(0, end < 0 ? undefined : end).forEach((cells, row) => {
    const name = parts.map((columns) => columns.map((at) => cells[at]).find(Boolean) ?? "");
    // A long export repeats its header, and ends with a count or a date.
    const isFurniture =
      isHeader(cells) || (isWide && cells.filter(Boolean).length === 1 && /[\d:]/.test(cells.join()));
    if (isFurniture || roles.some((at) => ADULT.test(plain(cells[at] ?? "")))) return;
    // A pupil may have a row for each contact or lesson. Only an id tells that from a namesake.
    entries.set(cells[id] ? [cells[id], ...name].join() : row, name);
  });
  const isBackwards = parts.flat().every((at) => kindOf(header[at] ?? "") === "backwards");
  return namesOf([...entries.values()], isBackwards);
}

const columnsOf = (rows: string[][]): string[][] =>
  Array.from({ length: Math.max(0, ...rows.map(({ length }) => length)) }, (_, at) => cellsAt(rows, at));

/** With no header, a name is the first one or two columns that hold nothing else. */
function withoutHeader(table: string[][]): string[] {
  const hasRoles = table.some((cells) => cells.some(isWordForPupils));
  const rows = withoutFew(table, ([cell = ""]) => NOT_A_NAME.test(plain(cell))).filter(
    (cells) => !hasRoles || !cells.some((cell) => ADULT.test(plain(cell))),
  );
  const columns = columnsOf(rows);
  const isNames = (cells: string[]) =>
    shareOf(cells, (cell) => /\p{L}{2}/u.test(cell) && !isWordForPupils(cell)) >= 0.5 &&
    !cells.some(isDetail);
  const first = columns.findIndex(isNames);
  // Under headers that are not known, any column may be the parents'.
  const isHeaded =
    columns.length > 1 && rows[0]?.some((cell) => !cell.includes("@") && ANY_HEADER.test(plain(cell)));
  if (first < 0 || isHeaded) throw new UnreadableFile("no-name-column");
  const isWhole = shareOf(columns[first] ?? [], (cell) => /[ ,]/.test(withoutExtras(cell))) > 0.7;
  const next = columns[first + 1] ?? [];
  const width = isWhole || !isNames(next) || /\d/.test(next.map(withoutExtras).join()) ? 1 : 2;
  return namesOf(rows.map((cells) => cells.slice(first, first + width)));
}

/** Names on one line, where a single comma is that of "Smith, Ben". */
function itemsIn(line: string): string[] {
  const addressed = line.split(/(?<=>)[,;]/);
  if (addressed.length > 1) return addressed;
  const items = line.split(/[,;]/);
  return items.length > 2 || line.includes(";")
    ? items.flatMap((item) => item.split(/ (?:and|et|und|&) /))
    : [line];
}

const tableOf = (rows: Row[]): string[][] =>
  rows.slice(0, MOST_ROWS).map(({ cells }) => cells.slice(0, MOST_COLUMNS));

function namesInText(text: string): string[] {
  const lines = text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean)
    .slice(0, MOST_ROWS);
  // The comma of "March 2, 2017" parts no columns.
  const undated = text.replace(/^sep=.\n/, "").replace(DATE_IN_WORDS, "0000");
  const tables = [..."\t;,|"].map((mark) => tableOf(rowsOf(undated, mark, (cell) => cell)));
  const [headed] = tables
    .flatMap((rows) => findHeader(rows) ?? [])
    .sort((a, b) => b.header.length - a.header.length);
  if (headed && lines.length > 1) return underHeader(headed);
  // A comma is as likely to be within a name, unless it sets off a column of something else.
  const table = tables.find(
    (rows, at) =>
      rows.some((cells) => cells.filter(Boolean).length > 1) &&
      (at === 0 || columnsOf(rows).some((cells) => shareOf(cells, isDetail) >= 0.5)),
  );
  if (table) return withoutHeader(table);
  return namesOf(
    (lines.length === 1 ? itemsIn(lines.join()).slice(0, MOST_ROWS) : lines).map((item) => [item.trim()]),
  );
}

async function read(bytes: Buffer): Promise<string[]> {
  const { content } = await open(bytes);
  if (typeof content === "string") return namesInText(tidied(content));
  const ofPupils = content.parts.filter(({ name }) => typeof name !== "string" || !ADULT.test(plain(name)));
  const sheets = (ofPupils.length > 0 ? ofPupils : content.parts).map(({ rows }) => tableOf(rows));
  const [headed] = sheets.flatMap((rows) => findHeader(rows) ?? []);
  return headed ? underHeader(headed) : withoutHeader(sheets[0] ?? []);
}

/** Never throws. The names are as they are said, and have not been checked. */
export const readRoster = (bytes: Uint8Array) =>
  read(Buffer.from(bytes)).then((names) => ({ ok: true, names }) as const, failureOf);
