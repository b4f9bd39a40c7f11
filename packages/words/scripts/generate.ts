import { mkdirSync, writeFileSync } from "node:fs";
import { groupWords } from "./groups";
import { readList } from "./lists";
import { readSources } from "./sources";

const FOLDER = new URL("../src/generated/", import.meta.url);

function write(name: string, value: unknown): void {
  writeFileSync(new URL(`${name}.json`, FOLDER), `${JSON.stringify(value)}\n`);
}

// One string a group: the type checker and bundlers are slow on an array of 100,000 literals.
const groups = Object.entries(groupWords(readSources())).map(([group, words]) => [group, words.join(" ")]);

mkdirSync(FOLDER, { recursive: true });
write("english", Object.fromEntries(groups));
write("offensive", readList("offensive"));
write("names", {
  allowed: readList("names-allowed"),
  refused: readList("names-refused"),
  fragments: readList("names-fragments"),
});
