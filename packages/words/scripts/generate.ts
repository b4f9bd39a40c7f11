import { mkdirSync, writeFileSync } from "node:fs";
import { groupWords } from "./groups";
import { readList } from "./lists";
import { findMeanings } from "./meanings";
import { readSources } from "./sources";
import { readWordNet } from "./wordnet";

const FOLDER = new URL("../src/generated/", import.meta.url);

function write(name: string, value: unknown): void {
  writeFileSync(new URL(`${name}.json`, FOLDER), `${JSON.stringify(value)}\n`);
}

const english = groupWords(readSources());

// One string a group: the type checker and bundlers are slow on an array of 100,000 literals.
const groups = Object.entries(english).map(([group, words]) => [group, words.join(" ")]);
const meanings = [...findMeanings(english.secrets, readWordNet())].map((entry) => entry.join("\t"));

mkdirSync(FOLDER, { recursive: true });
write("english", Object.fromEntries(groups));
write("meanings", { lines: meanings.join("\n") });
write("offensive", readList("offensive"));
write("names", {
  allowed: readList("names-allowed"),
  refused: readList("names-refused"),
  fragments: readList("names-fragments"),
});
