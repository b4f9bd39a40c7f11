import {
  coachFrom,
  deduce,
  ENGLISH_SPELLING,
  findFault,
  lexiconOf,
  listDictionary,
  makeExercises,
  replyTo,
  reviewGame,
  secretsOnly,
  STANDARD_RULES,
} from "@jotto/engine";
import { ENGLISH } from "@jotto/words/english";
import { expect, test } from "vitest";
import { translatorFor } from "../catalogues";
import { describeExercise, describeFault, describeFindings, describeProof, describeReview } from "./index";

const t = translatorFor("en");
const rules = STANDARD_RULES;

const positionOf = (secret, guesses) => ({
  rules,
  turns: guesses.map((word) => ({ word, ...replyTo(word, secret, rules) })),
});
const lexiconWith = (words) => lexiconOf(listDictionary(words, ENGLISH_SPELLING), rules);
const after = (secret, guesses) => describeFindings(t, ENGLISH_SPELLING, deduce(positionOf(secret, guesses)));
const textOf = (proof) => describeProof(t, ENGLISH_SPELLING, proof).text;

test.each([
  ["fungo", ["pails"], "PAILS scored 0, so A, I, L, P and S are out."],
  ["fungo", ["pails", "spoil"], "SPOIL scored 1, but I, L, P and S are out. So O is in."],
  [
    "fungo",
    ["fight", "light"],
    "LIGHT allows only one of G, H, I and T. So for FIGHT to score 2, F must be in.",
  ],
  [
    "fungo",
    ["fight", "light"],
    "FIGHT needs one of G, H, I and T. That uses up LIGHT’s score of 1, so L is out.",
  ],
  ["fungo", ["sissy"], "SISSY scored 0, so I, S and Y are out."],
  ["radii", ["iradi"], "IRADI scored 5, so A, D, two I’s and R are in."],
  ["radii", ["iradi"], "The word is full with A, D, two I’s and R, so nothing else is in."],
  ["shark", ["harsh"], "If H were out, HARSH would score at most 3, not 4. So H is in."],
  [
    "fungo",
    ["fumed", "going"],
    "FUMED has 2 of the word’s letters. GOING has 3 more. That makes all 5. So there is no room for a letter from anywhere else.",
  ],
])("for %s, %j shows that %s", (secret, guesses, text) => {
  expect(after(secret, guesses).proofs).toContainEqual(
    expect.objectContaining({ turn: guesses.length - 1, text }),
  );
});

test("a full word is counted out in its sentence", () => {
  const position = positionOf("stale", ["teaas", "seatt", "eatss", "flunk", "aeszt"]);
  expect(coachFrom({ a: "in", e: "in", s: "in", t: "in" }, position).steps.map(textOf)).toContain(
    "A, E, S and T are in. FLUNK has 1 more. That makes all 5. So there is no room for a letter from anywhere else.",
  );
});

test("a pair that cannot be told apart is a lead", () => {
  expect(after("fungo", ["pails", "spoil", "stilt", "ghost"]).leads).toEqual([
    "One of G and H is in, but not both.",
  ]);
});

test("capitals are those of the words' language", () => {
  const position = { rules: { ...rules, length: 3 }, turns: [{ word: "ißı", jots: 0, correct: false }] };
  const [proof] = deduce(position, { alphabet: [..."abcißı"] }).proofs;
  const turkish = { locale: "tr", foldAccents: false };
  expect(describeProof(t, turkish, proof).text).toBe("İßI scored 0, so İ, ß and I are out.");
});

const SAYS = {
  nought: /scored 0, so/,
  "full-row": /already gets its|scored \d, but/,
  compare: /allows only|Both can be true only/,
  places: /That makes all 5/,
  repeat: /two \w’s/,
  suppose: /^If \w were in, /,
};

test.each(Object.keys(SAYS))("the lesson %s says what the coach would", (lesson) => {
  const lexicon = lexiconOf(ENGLISH, rules);
  for (const exercise of [1, 2, 3].flatMap((seed) => makeExercises(lexicon, { lesson, seed }))) {
    const { turns, given, proof } = describeExercise(t, ENGLISH_SPELLING, exercise);
    expect(proof.text).toMatch(SAYS[lesson]);
    expect(textOf(coachFrom(given, { rules, turns }).steps[0])).toBe(proof.text);
  }
});

const turningPointsIn = (lexicon, secret, guesses) =>
  describeReview(t, ENGLISH_SPELLING, reviewGame(lexicon, positionOf(secret, guesses))).turningPoints;

test("turning points tell of a cut and a slip", () => {
  const lexicon = lexiconWith(["abcde", "abcdf", "abcfg", "abfgh"]);
  expect(turningPointsIn(lexicon, "abfgh", ["hwxyz", "abcde", "abcdf", "abfgh"])).toEqual([
    { turn: 0, text: "HWXYZ cut the words from 4 to 1." },
    { turn: 1, text: "Only ABFGH was left, and ABCDE could not be right." },
  ]);
});

test.each(["familiar", "rare"])("a %s word that fits is not blamed", (group) => {
  const dictionary = { ...listDictionary(["abcde", "vwxyz"], ENGLISH_SPELLING), [group]: ["edcba"] };
  expect(
    turningPointsIn(secretsOnly(lexiconOf(dictionary, rules)), "abcde", ["vwxyz", "edcba", "abcde"]),
  ).toEqual([{ turn: 1, text: "EDCBA fitted every score, but it is not one of the words that get hidden." }]);
});

test("a miscount names the letters in common", () => {
  const position = { rules, turns: [{ word: "drain", jots: 3, correct: false }] };
  expect(describeFault(t, findFault(lexiconWith(["radii"]), position, "radii"), position, "radii")).toBe(
    "drain and radii share 4 letters; you said 3. They are d, r, a, i.",
  );
});
