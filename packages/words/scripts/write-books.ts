// Writes the opening books of the languages that are named, or of all. They take too long to write at each build.
import { writeFileSync } from "node:fs";
import { fingerprintOf, lexiconOf, STANDARD_RULES, writeOpenings } from "@jotto/engine";
import { LANGUAGE_CODES } from "../src/languages";
import { loadDictionary } from "../src/languages/dictionaries";

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !LANGUAGE_CODES.some((code) => code === name));
if (unknown !== undefined) {
  console.error(`There is no language “${unknown}”. Choose from: ${LANGUAGE_CODES.join(", ")}.`);
  process.exit(1);
}

for (const language of LANGUAGE_CODES.filter((code) => asked.length === 0 || asked.includes(code))) {
  const lexicon = lexiconOf(await loadDictionary(language), STANDARD_RULES);
  const lines: string[] = [];
  for (const opening of writeOpenings(lexicon)) {
    lines.push(JSON.stringify(opening));
    console.log(`${language}: opener ${lines.length} is done`);
  }
  const book = `{"fingerprint":"${fingerprintOf(lexicon)}","openings":[\n${lines.join(",\n")}\n]}\n`;
  writeFileSync(new URL(`../src/books/${language}.json`, import.meta.url), book);
}
