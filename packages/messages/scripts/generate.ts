// Compiles the catalogues, so that a browser needs no parser for ICU messages.
import { mkdirSync, writeFileSync } from "node:fs";
import compile from "@eloqnt/icu-minify/compile";
import type { Messages } from "../src/mentions";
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

const catalogues = readCatalogues();
const byLocale = (valueOf: (catalogue: (typeof catalogues)[0]) => object) =>
  JSON.stringify(Object.fromEntries(catalogues.map((catalogue) => [catalogue.locale, valueOf(catalogue)])));

const compiled = byLocale(({ locale, messages }) => compileAll(messages, locale));
const files = {
  "locales.ts": `export const LOCALES = ${byLocale(({ description }) => description)};`,
  // With each message as its own type, the compiler checks a call's parameters.
  "english.ts": `export type English = ${JSON.stringify(catalogues[0].messages, null, 1)};`,
  "compiled.ts": `export const COMPILED: unknown = JSON.parse(${JSON.stringify(compiled)});`,
};

mkdirSync("src/generated", { recursive: true });
for (const [name, text] of Object.entries(files)) writeFileSync(`src/generated/${name}`, `${text}\n`);
