import { expect, it } from "vitest";
import { readList } from "./lists";
import { readSources } from "./sources";

const CURATED = ["oddities", "unusual", "distasteful", "not-inflected"];

it.each(CURATED)("%s.txt holds only words of the sources, so a typing slip shows", (name) => {
  const { tiers } = readSources();
  expect(readList(name).filter((word) => !tiers.has(word))).toEqual([]);
});

it("gives no word two labels", () => {
  const words = [...CURATED, "everyday", "modern", "offensive"].flatMap(readList).sort();
  expect(words.filter((word, index) => word === words[index + 1])).toEqual([]);
});
