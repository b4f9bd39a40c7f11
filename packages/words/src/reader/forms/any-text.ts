// Which form a text has is told by its content, since pasted text has no file name.
import { marked } from "marked";
import type { Form } from "../codes";
import { Outline } from "../outline";
import { linesOf, tidied } from "../text";
import { parseDelimited, parseDownload, withTabs } from "./delimited";
import { readDocument } from "./document";
import { isHunspell, readHunspell } from "./hunspell";
import { parseJson, parseYaml } from "./json";
import { readValues } from "./json-values";
import { readLines } from "./lines";
import { readTable } from "./table";

/** Bold, a link, a term, a table's rule, or a list under a heading. */
const MARKUP =
  /\*\*\p{L}[^\n*]*\*\*|\]\((?:http|#)|<(?:dt|summary)>|^\|? *:?-{3,}:? *\||^#{1,6} \p{L}.*\n+(?:[-*] |1\. )/mu;
/** A "#" may as well begin a comment, above a table too. */
const HEADINGS = /^#{2,6} \S|^# \p{L}+$[^]*?^# \p{L}+$[^]*?^# \p{L}+$/mu;
/** The parser takes seconds past this. So long a file is a plain list, and reads as well line by line. */
const LONGEST_MARKDOWN = 1_000_000;

function outlined(form: Form, read: (outline: Outline) => void): Outline {
  const outline = new Outline(form);
  read(outline);
  return outline;
}

export function readText(source: string): Outline {
  // A list copied from a chat or a README brings its code fence along.
  const text = tidied(source).replace(/^```\w* *$/gm, "");
  const download = parseDownload(text);
  if (download) return outlined("download", (outline) => readTable(outline, download));
  const lines = linesOf(text);
  const parsed = parseJson(text, lines) ?? parseYaml(text);
  if (parsed) return outlined(parsed.form, (outline) => readValues(outline, parsed.value));
  if (isHunspell(lines)) return outlined("hunspell", (outline) => readHunspell(outline, lines));
  const start = text.length < LONGEST_MARKDOWN ? text.slice(0, 20_000) : "";
  const tabbed = withTabs(text, lines);
  const headings = lines.slice(0, 20).filter((line) => /^#{1,6} \S+$/.test(line.text)).length;
  const isMarkedUp = MARKUP.test(start) || (headings > 2 && HEADINGS.test(start));
  const table = isMarkedUp ? undefined : parseDelimited(tabbed);
  if (!table && (isMarkedUp || HEADINGS.test(start))) {
    const body = text.replace(/^---\n[^]{0,2000}?\n---\n/, "").replace(/\[\[([^[\]|]+)\]\]/g, "$1");
    return outlined("markdown", (outline) => readDocument(outline, marked.parse(body, { async: false })));
  }
  if (table) return outlined(table.form, (outline) => readTable(outline, table.rows));
  return outlined("lines", (outline) => readLines(outline, tabbed === text ? lines : linesOf(tabbed)));
}
