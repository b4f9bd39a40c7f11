import { linesOf, type Layout } from "../entry";
import { readDelimited, withTabs } from "./delimited";
import { readHunspell } from "./hunspell";
import { readJson, readYaml } from "./json";
import { readLines } from "./lines";

export function readText(source: string): Layout {
  const text = source
    // eslint-disable-next-line no-control-regex -- DOS ends a file with Ctrl-Z
    .replace(/[\ufeff\u200b\u200e\u200f\u2060\u00ad\x1a]/g, "")
    .replace(/\r\r?\n|[\r\v\f\u0085\u2028\u2029]/g, "\n")
    .replace(/[\u00a0\u202f]/g, " ")
    // A list copied from a chat or a README brings its code fence along.
    .replace(/^```\w* *$/gm, "");
  const lines = linesOf(text);
  const tabbed = withTabs(text, lines);
  return (
    readJson(text, lines) ??
    readYaml(text) ??
    readHunspell(lines) ??
    readDelimited(tabbed) ??
    readLines(tabbed === text ? lines : linesOf(tabbed))
  );
}
