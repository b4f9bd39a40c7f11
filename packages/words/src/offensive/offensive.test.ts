import { describe, expect, it } from "vitest";
import { ENGLISH } from "../english";
import { loadDictionary } from "../languages/dictionaries";
import { isOffensive, isOffensiveName } from ".";

describe("isOffensive", () => {
  it.each(["shit", "wankers", "motherfucker", "pornography"])("knows %s", (word) => {
    expect(isOffensive(word)).toBe(true);
  });

  it.each(["", "class", "spices", "titter", "japes", "cocktail", "lesbian", "constructor"])(
    "passes %j",
    (word) => {
      expect(isOffensive(word)).toBe(false);
    },
  );
});

describe("isOffensiveName", () => {
  it.each([
    "Puta Madre",
    "el_cabrón",
    "Coño",
    "M1erda",
    "Connard 75",
    "SalopeXX salope",
    "Arsch",
    "Scheiße",
    "Möse",
  ])("refuses %j, which offends in another language", (name) => {
    expect(isOffensiveName(name)).toBe(true);
  });

  it.each([
    "Jodi Condon",
    "Çağan",
    "Año 3",
    "Chie",
    "Ana Garcés",
    "Con O’Neill",
    "John Hurt",
    "Lüder",
    "Möser",
    "Mose",
    "Cono",
  ])("lets %j through, though it is near a word of another language", (name) => {
    expect(isOffensiveName(name)).toBe(false);
  });

  it.each(["es", "fr", "de"])("refuses none of the secrets of %s that English does not", async (language) => {
    const { secrets } = await loadDictionary(language);
    expect(secrets.filter((word) => isOffensiveName(word) && !isOffensive(word))).toEqual([]);
  });

  it.each([
    "fuck",
    "FuCk",
    "big_ass",
    "BigAss",
    "BIGAss",
    "ass99",
    "a55",
    "a55hole",
    "sh1t",
    "$hit",
    "tw@t",
    "tw4t99",
    "f.u.c.k",
    "a s s",
    "fuuuuck",
    "asssss",
    "fück",
    "ｆｕｃｋ",
    "fu\u200bck",
    "xxn1gg3rxx",
    "bigdick",
    "Hitler88",
    "scunthorpecunt",
  ])("refuses %j", (name) => {
    expect(isOffensiveName(name)).toBe(true);
  });

  it.each([
    "",
    "Scunthorpe",
    "ScunthorpeFan",
    "Cassandra",
    "Dick Smith",
    "assassin",
    "Hancock",
    "Nigel",
    "analyst",
    "therapist",
    "mattwatson",
    "Ana L",
    "Van Dyke",
    "Yamashita",
    "Harshit",
    "Nazir",
    "Essex",
    "Nigeria",
    "player455",
    "Guest 8008",
    "José",
    "李明",
  ])("lets %j through", (name) => {
    expect(isOffensiveName(name)).toBe(false);
  });

  it("lets every secret through", () => {
    expect(ENGLISH.secrets.filter(isOffensiveName)).toEqual([]);
  });
});
