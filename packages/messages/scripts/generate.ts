// Compiles the catalogues, so that a browser needs no parser for ICU messages.
import { mkdirSync, writeFileSync } from "node:fs";
import compile from "@eloqnt/icu-minify/compile";
import { flatten, type Messages } from "../src/mentions";
import { parametersIn } from "./parameters";
import { readCatalogues, type Source } from "./read-catalogues";

function compileAll(source: Source, path: string): Messages {
  return Object.fromEntries(
    Object.entries(source).map(([key, message]) => {
      if (typeof message !== "string") return [key, compileAll(message, `${path}.${key}`)];
      try {
        return [key, compile(message)];
      } catch (cause) {
        throw new Error(`${path}.${key} is not an ICU message.`, { cause });
      }
    }),
  );
}

/** The comment shows the English in an editor. */
function declare([key, message]: [string, unknown]): string {
  const fields = new Set(parametersIn(String(message)).map(({ name, type }) => `${name}: ${type}`));
  const values = fields.size > 0 ? `values: { ${[...fields].join("; ")} }` : "";
  return `  /** ${String(message).replaceAll("*/", "")} */\n  "${key}": [${values}];`;
}

const catalogues = readCatalogues();
const byLocale = (valueOf: (catalogue: (typeof catalogues)[0]) => object) =>
  JSON.stringify(Object.fromEntries(catalogues.map((catalogue) => [catalogue.locale, valueOf(catalogue)])));

const compiled = byLocale(({ locale, messages }) => compileAll(messages, locale));
const files = {
  "locales.ts": `export const LOCALES = ${byLocale(({ description }) => description)};`,
  "arguments.ts": `export interface Arguments<Tag> {\n${flatten(catalogues[0].messages).map(declare).join("\n")}\n}`,
  "compiled.ts": `export const COMPILED: unknown = JSON.parse(${JSON.stringify(compiled)});`,
};

mkdirSync("src/generated", { recursive: true });
for (const [name, text] of Object.entries(files)) writeFileSync(`src/generated/${name}`, `${text}\n`);
