import { describe, expect, it } from "vitest";
import { isOffensive } from "../offensive";
import { ENGLISH } from ".";

const GROUPS = ["secrets", "familiar", "rare", "guessOnly"] as const;
const accepted = GROUPS.flatMap((group) => ENGLISH[group]);
const groupOf = (word: string) => GROUPS.find((group) => ENGLISH[group].includes(word));
const ofLength = (words: readonly string[], length: number) => words.filter((word) => word.length === length);

describe("the built-in dictionary", () => {
  it("holds each word once, in 3 to 8 letters from a to z", () => {
    expect(new Set(accepted).size).toBe(accepted.length);
    expect(accepted.filter((word) => !/^[a-z]{3,8}$/.test(word))).toEqual([]);
  });

  it.each(GROUPS)("keeps %s sorted", (group) => {
    expect(ENGLISH[group]).toEqual(ENGLISH[group].toSorted());
  });

  it("accepts 12,769 words of five letters", () => {
    expect(ofLength(accepted, 5)).toHaveLength(12_769);
  });

  it("hides 1,800 to 3,000 words of five letters", () => {
    expect(ofLength(ENGLISH.secrets, 5).length).toBeGreaterThanOrEqual(1800);
    expect(ofLength(ENGLISH.secrets, 5).length).toBeLessThanOrEqual(3000);
  });

  it.each([3, 4, 5, 6, 7, 8])("has hundreds of secrets of %i letters", (length) => {
    expect(ofLength(ENGLISH.secrets, length).length).toBeGreaterThan(300);
  });

  it.each([
    ["secrets", "steal least drain goofy cacti glass chaos bonus always news gas earnest shatter"],
    ["secrets", "app meme emoji vegan sushi latte pixel selfie podcast download"],
    ["familiar", "liker bayed boded icier lowed ashed ilk geed beaned godlier vulgarer harry"],
    ["familiar", "covid mochi queso paleo janky botox wifi onesie onesies upvote deepfake"],
    ["familiar", "pails boxes tries heroes quizzes spices booty moron dunno"],
    ["familiar", "april tuesday buddhist july english muslim africa jupiter"],
    ["rare", "fungo sades vasts weest duded uniquer"],
    ["guessOnly", "fuck shitting whores dagoes yids gypped squaw"],
    [undefined, "tallz zzzzz"],
  ])("has in %s: %s", (group, words) => {
    expect(words.split(" ").filter((word) => groupOf(word) !== group)).toEqual([]);
  });

  it("accepts, and never hides, the words that other tests play", () => {
    const words =
      "pails ruins tires flips fools fungo cakes boats lamps ducks wings hills maths vines jokes lapis quoin";
    expect(words.split(" ").filter((word) => [undefined, "secrets"].includes(groupOf(word)))).toEqual([]);
  });

  it("keeps the offensive words, and only those, from the computer", () => {
    expect(accepted.filter(isOffensive)).toEqual(ENGLISH.guessOnly);
  });

  it("hides no five-letter word that is a shorter secret with -s added", () => {
    const secrets = new Set(ofLength(ENGLISH.secrets, 4));
    const plurals = ofLength(ENGLISH.secrets, 5).filter(
      (word) => /[^s]s$/.test(word) && secrets.has(word.slice(0, -1)),
    );
    expect(plurals).toEqual([]);
  });
});
