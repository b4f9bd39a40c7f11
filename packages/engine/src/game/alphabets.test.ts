import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import * as engine from "../index";

const {
  candidates,
  deduce,
  lettersOf,
  lexiconOf,
  listDictionary,
  makeGuess,
  newPlayerGame,
  replyTo,
  STANDARD_RULES,
} = engine;
const SPELLING = { locale: "en", foldAccents: false };
const lexiconWith = (words, length, spelling = SPELLING) =>
  lexiconOf(listDictionary(words, spelling), { length, repeats: true });

test.each([
  ["ស្ត្រី", ["ស្ត្រី"]],
  ["မန္တလေး", ["မ", "န္တ", "လေ", "း"]],
])("%s has the same letters in every runtime", (word, letters) => {
  vi.stubGlobal("Intl", {});
  onTestFinished(() => void vi.unstubAllGlobals());
  expect(lettersOf(word)).toEqual(letters);
});

test.each([
  ["σκηνη", "λογος", 1],
  ["מלך", "כרם", 2],
  ["குதிரை", "கதிர்", 1],
  ["किताब", "कबीर", 0],
  ["дев’ять", "м’ята", 2],
  ["cel·la", "tel·la", 4],
  ["강아지", "송아지", 2],
])("%s and %s share %i", (guess, secret, jots) =>
  expect(replyTo(guess, secret, STANDARD_RULES).jots).toBe(jots),
);

test("the rules of a stored game keep its scores", () => {
  const rules = { ...STANDARD_RULES, letters: "code-points" };
  expect([replyTo("σκηνη", "λογος", rules).jots, replyTo("מלך", "כרם", rules).jots]).toEqual([0, 0]);
  expect(lexiconWith(["குதிரை"], 6, { ...SPELLING, letters: "code-points" }).words).toEqual(["குதிரை"]);
});

test.each([
  ["குதிரை", 3, "குதிரை", "கு தி ரை"],
  ["λογος", 5, "ΛΟΓΟσ", "γ λ ο σ"],
  ["עוף", 3, "עופ", "ו ע פ"],
  ["м’ята", 4, "мята", "а м т я"],
  ["м’ята", 4, "м'ята", "а м т я"],
  ["cel·la", 5, "cella", "a c e l"],
  ["گل‌ها", 4, "گلها", "ا گ ل ه"],
  ["강아지", 3, "강아지".normalize("NFD"), "강 아 지"],
])("%s has %i letters, and is found by typing %s", (secret, length, typed, alphabet) => {
  const lexicon = lexiconWith([secret], length);
  const move = { turn: 0, word: typed };
  const { value: game } = makeGuess(newPlayerGame({ ...STANDARD_RULES, length }, secret), move, lexicon);
  expect([engine.statusOf(game), game.guesses, lexicon.alphabet.join(" ")]).toEqual([
    "solved",
    [secret],
    alphabet,
  ]);
  expect(makeGuess(game, move, lexicon).value).toBe(game);
});

// Tamil's க is the start of கு, and Malayalam's ക്ക് is ക് twice over: each must be a letter apart.
describe.each([
  ["Tamil", ["க", "கு", "கி", "ம்", "ம", "ரை"]],
  ["Malayalam", ["ക്ക്", "വാ", "ക", "കാ", "ല"]],
  ["Hebrew", [..."כמלרצש"]],
  ["Gothic", [..."𐌰𐌱𐌲𐌳𐌴"]],
])("in %s", (_, alphabet) => {
  const strings = alphabet.flatMap((a) =>
    alphabet.flatMap((b) => alphabet.map((c) => engine.normalise(a + b + c, SPELLING))),
  );
  const lexicon = lexiconWith(strings, 3);
  const rules = { ...STANDARD_RULES, length: 3 };
  const word = fc.constantFrom(...lexicon.words);

  test("the words left are those that fit, and the coach says nothing false", () => {
    const property = fc.property(word, fc.array(word, { minLength: 1, maxLength: 4 }), (secret, guesses) => {
      const turns = guesses.map((word) => ({ word, ...replyTo(word, secret, rules) }));
      const fits = (other) => turns.every((turn) => engine.sameReply(turn, replyTo(turn.word, other, rules)));
      const left = candidates(lexicon, { rules, turns });
      expect(left).toEqual(lexicon.words.filter(fits));
      const { letters } = deduce({ rules, turns }, lexicon);
      for (const [letter, mark] of Object.entries(letters)) {
        expect(lexicon.alphabet).toContain(letter);
        expect(left.every((other) => lettersOf(other).includes(letter) === (mark === "in"))).toBe(true);
      }
      for (const { word, jots } of turns)
        if (jots === 0) for (const letter of lettersOf(word)) expect(letters[letter]).toBe("out");
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test("the smart computer finds every word", () => {
    const games = [
      ...engine.playOut(lexicon, { rules, turns: [], strategy: "smart", seed: 1 }, lexicon.words),
    ];
    expect(games.map((game) => game.at(-1)).sort()).toEqual(lexicon.words.toSorted());
  });
});
