import { checkWord, lexiconOf, STANDARD_RULES } from "@jotto/engine/rules";
import { describe, expect, test } from "vitest";
import { isOffensiveIn } from "../offensive";
import { loadDictionary } from "./dictionaries";
import { LANGUAGE_CODES, LANGUAGES } from "./index";

describe.each(LANGUAGE_CODES)("%s", (language) => {
  test("has 800 secrets of five letters and some of every length, none offensive, all on its keyboard", async () => {
    const dictionary = await loadDictionary(language);
    const { secrets, familiar, rare, guessOnly } = dictionary;
    for (const length of [3, 4, 5, 6, 7, 8])
      expect(secrets.filter((word) => word.length === length).length).toBeGreaterThanOrEqual(
        length === 5 ? 800 : 50,
      );
    const shown = secrets.concat(familiar, rare);
    expect(shown.filter((word) => isOffensiveIn(language, word))).toEqual([]);
    expect(new Set(shown.concat(guessOnly)).size).toBe(shown.length + guessOnly.length);
    expect(lexiconOf(dictionary, STANDARD_RULES).alphabet.toSorted()).toEqual(
      [...LANGUAGES[language].keys.join("")].sort(),
    );
  });
});

test.each([
  ["es", "Árbol", "arbol"],
  ["es", "SUEÑO", "sueño"],
  ["fr", "cœur", "coeur"],
  ["fr", "Leçon", "lecon"],
  ["de", "Spaß", "spass"],
  ["de", "KÜCHE", "küche"],
])("in %s, %s is played as %s", async (language, typed, value) => {
  expect(checkWord(typed, lexiconOf(await loadDictionary(language), STANDARD_RULES))).toEqual({
    ok: true,
    value,
  });
});

test("a word offends in its own language only", () => {
  expect([
    isOffensiveIn("de", "arsch"),
    isOffensiveIn("de", "dick"),
    isOffensiveIn("fr", "chien"),
    isOffensiveIn(undefined, "arsch"),
  ]).toEqual([true, false, false, false]);
});
