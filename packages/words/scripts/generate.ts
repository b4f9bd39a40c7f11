import { mkdirSync, writeFileSync } from "node:fs";
import { groupWords } from "./groups";
import { groupWordsOf, SOURCES, type OtherLanguage } from "./languages";
import { readList } from "./lists";
import { findMeanings } from "./meanings";
import { readSources } from "./sources";
import { readWordNet } from "./wordnet";

const FOLDER = new URL("../src/generated/", import.meta.url);

function write(name: string, value: unknown): void {
  writeFileSync(new URL(`${name}.json`, FOLDER), `${JSON.stringify(value)}\n`);
}

const english = groupWords(readSources());

const others = (Object.keys(SOURCES) as OtherLanguage[]).map((code) => [code, groupWordsOf(code)] as const);
const meanings = [...findMeanings(english.secrets, readWordNet())].map((entry) => entry.join("\t"));

mkdirSync(new URL("languages", FOLDER), { recursive: true });
for (const [code, groups] of [["en", english] as const, ...others]) {
  // One string a group: the type checker and bundlers are slow on an array of 100,000 literals.
  const joined = Object.entries(groups).map(([group, words]) => [group, words.join(" ")]);
  write(`languages/${code}`, Object.fromEntries(joined));
}
write("meanings", { lines: meanings.join("\n") });
write("offensive", {
  en: readList("offensive"),
  ...Object.fromEntries(others.map(([code, { guessOnly }]) => [code, guessOnly])),
});
write("names", {
  allowed: readList("names-allowed"),
  refused: readList("names-refused"),
  fragments: readList("names-fragments"),
});
