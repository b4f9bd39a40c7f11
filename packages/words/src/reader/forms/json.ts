import JSON5 from "json5";
import { everything, piecesOf, type Entry, type Layout } from "../entry";
import { MAX_VALUES, UnreadableFile, requireWithinLimit } from "../unreadable";
import { isComment } from "./decoration";
import { readValues } from "./json-values";

const ASSIGNMENT =
  /^[\w .:<>[\]$]{1,80}=\s{0,9}(?:new [\w<>[\]]{1,20} ?\(?|set\()?(?:[[{(]\s{0,99}(?:["'[{]|$)|\{)|^export default [[{]/;

function attempt(parse: () => unknown): unknown {
  try {
    return parse();
  } catch {
    return undefined;
  }
}

/** Parsing builds every value at once, so they are counted first. */
function requireFewValues(text: string): void {
  let count = 0;
  for (const mark of ",[{")
    for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) count++;
  requireWithinLimit(count, MAX_VALUES / 2);
}

/** JSON, JSON Lines, and the array or object literals of JavaScript, Python and their kin. */
export function readJson(text: string, lines: Entry[]): Layout | undefined {
  const code = lines.filter(
    (line) => !isComment(line.text) && !/^(?:\*|import |from \S+ import |["']use strict)/.test(line.text),
  );
  const first = code[0]?.text ?? "";
  const assigned = ASSIGNMENT.test(first);
  if (!assigned && !/^[[{]/.test(first)) return undefined;
  requireFewValues(text);

  const json = attempt(() => JSON.parse(text));
  if (json) return readValues(json, "JSON");
  const records = attempt(() => code.map((line): unknown => JSON.parse(line.text)));
  if (records) return readValues(records, "JSON Lines");

  const source = code.map((line) => line.text).join("\n");
  const rest = assigned ? source.slice(first.indexOf("=") + 1) : source;
  const literal = rest.slice(
    Math.max(0, rest.search(/[[{]/)),
    Math.max(rest.lastIndexOf("]"), rest.lastIndexOf("}")) + 1,
  );
  const value = attempt(() => JSON5.parse(literal));
  if (value) return readValues(value, "List in program code");

  // Sets, tuples and several arrays in one file: the quoted strings are the words, as long as none has a key.
  const isWhole = /[\])}]/.test(source.slice(-200)) && !/["']\s?:|:\s?["']/.test(source);
  if (isWhole && /["']/.test(source)) {
    const entries = code.flatMap(({ line, text }) =>
      piecesOf(text, /"[^"]{0,200}"|'[^']{0,200}'/g).map((quoted) => ({ line, text: quoted.slice(1, -1) })),
    );
    return { form: "List in program code", selections: [everything(entries)], skipped: [] };
  }
  if (!assigned && !/^[[{]\s*["'[{]/.test(source)) return undefined;
  throw new UnreadableFile(
    "bad-json",
    "This looks like JSON, but it is cut short or damaged. Check its brackets, quotes and commas.",
  );
}
