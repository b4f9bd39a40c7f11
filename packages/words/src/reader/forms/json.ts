import { FAILSAFE_SCHEMA, load } from "js-yaml";
import JSON5 from "json5";
import { isComment } from "../cell";
import type { Form } from "../codes";
import { matchesOf, occurrences, type TextLine } from "../text";
import { MAX_VALUES, UnreadableFile, requireWithinLimit } from "../unreadable";

export interface Parsed {
  readonly form: Form;
  readonly value: unknown;
}

const ASSIGNMENT =
  /^[\w$][\w .,:;<>[\]{}$|]{0,120}=\s{0,9}(?:new [\w<>[\]]{1,20} ?\(?|[\w.]{1,20}\()?(?:[[{(]\s{0,99}(?:["'[{]|$)|\{)|^export default [[{]/;

const PREAMBLE = /^(?:\*|import |from \S+ import |["']use strict|package \S+;$|[a-z ]*class \w+ ?[{:]$)/;

const TYPE = /^(?:export )?(?:interface|type|enum) [A-Z]\w*.*[={]/;

function attempt(parse: () => unknown): unknown {
  try {
    return parse();
  } catch {
    return undefined;
  }
}

/** JSON, JSON Lines, and the array or object literals of JavaScript, Python and their kin. */
export function parseJson(text: string, lines: TextLine[]): Parsed | undefined {
  const statements = lines.filter(({ text }) => !isComment(text) && !PREAMBLE.test(text));
  const code = TYPE.test(statements[0]?.text ?? "")
    ? statements.slice(statements.findIndex(({ text }) => ASSIGNMENT.test(text) && !TYPE.test(text)))
    : statements;
  const first = code[0]?.text ?? "";
  const assigned = ASSIGNMENT.test(first);
  if (!assigned && !/^[[{]/.test(first)) return undefined;
  // Parsing builds every value at once, so they are counted first.
  requireWithinLimit(
    occurrences(text, ",") + occurrences(text, "[") + occurrences(text, "{"),
    MAX_VALUES / 2,
  );

  const json = attempt(() => JSON.parse(text));
  if (json) return { form: "json", value: json };
  const records = attempt(() => code.map((line): unknown => JSON.parse(line.text)));
  if (records) return { form: "json-lines", value: records };

  const source = code.map(({ text }) => (ASSIGNMENT.test(text) ? `\0${text}` : text)).join("\n");
  // Each assignment's literal, up to the end of its statement.
  const literals = source.split("\0").flatMap((statement) => {
    const rest = statement
      .slice(assigned ? statement.search(/=|default/) : 0)
      .split(/(?<=[\]}])(?: as const)?;/, 1)
      .join();
    const literal = rest.slice(
      rest.search(/[[{]/),
      Math.max(rest.lastIndexOf("]"), rest.lastIndexOf("}")) + 1,
    );
    return statement ? [attempt(() => JSON5.parse(literal))] : [];
  });
  if (literals.every(Boolean))
    return { form: "code", value: literals.length > 1 ? literals.flat() : literals[0] };

  // Sets, tuples and several arrays in one file: the quoted strings are the words, as long as none has a key.
  const isWhole = /[\])}]/.test(source.slice(-200)) && !/["']\s?:|:\s?["']/.test(source);
  if (isWhole && /["']/.test(source)) {
    const quoted = code.flatMap(({ text }) => matchesOf(text, /"[^"]{0,200}"|'[^']{0,200}'/g));
    return { form: "code", value: quoted.map((text) => text.slice(1, -1)) };
  }
  if (!assigned && !/^[[{]\s*["'[{]/.test(source)) return undefined;
  throw new UnreadableFile("bad-json");
}

/** A key above a list, or above other keys. "apple: a fruit" and "- apple" are YAML too, but are better read as lines. */
const NESTED_YAML =
  /^(?:[\p{Ll}_][\w-]*: *(?:[|>]-?$|\[.*[,"']|(?:#.*)?\n+ *- )|.*:(?: .*)?\n +(?:- )?[\w"'-]+:(?: |$))/mu;

export function parseYaml(text: string): Parsed | undefined {
  // This schema leaves "no" and "null" as words.
  const value =
    NESTED_YAML.test(text.slice(0, 5000)) && attempt(() => load(text, { schema: FAILSAFE_SCHEMA }));
  return value && typeof value === "object" ? { form: "yaml", value } : undefined;
}
