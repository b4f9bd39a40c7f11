import { expect, test } from "vitest";
import { ENGLISH } from "../../../words/src/english";
import { lexiconOf, replyTo, secretsOnly, STANDARD_RULES } from "../rules";
import { bookGuess, fingerprintOf, withBook } from "./book";
import { playOut } from "./play-out";
import { chooseGuess } from "./strategy";
import { writeOpenings } from "./write-book";

const rules = STANDARD_RULES;
const everyNth = (words, step) =>
  words.filter((word) => word.length === 5).filter((_, at) => at % step === 0);
const dictionary = {
  ...ENGLISH,
  secrets: everyNth(ENGLISH.secrets, 60),
  familiar: [],
  rare: everyNth(ENGLISH.rare, 100),
};
const plain = lexiconOf(dictionary, rules);
const book = { fingerprint: fingerprintOf(plain), openings: [...writeOpenings(plain)] };
const lexicon = withBook(plain, book);
const turnOf = (word, secret) => ({ word, ...replyTo(word, secret, rules) });

test("a book has every guess on the way to a secret, and search finds the other words", () => {
  for (let seed = 0; seed < 5; seed++) {
    const games = [...playOut(lexicon, { rules, turns: [], strategy: "smart", seed }, lexicon.words)];
    expect(games.map((game) => game.at(-1)).sort()).toEqual(lexicon.words.toSorted());
    for (const game of games.filter((game) => dictionary.secrets.includes(game.at(-1)))) {
      const turns = game.map((word) => turnOf(word, game.at(-1)));
      expect(turns.map((_, at) => bookGuess(lexicon, { rules, turns: turns.slice(0, at) }, seed))).toEqual(
        game,
      );
    }
  }
});

test("it is silent about other rules, other words, a game that has left it, and one that is won", () => {
  const opener = bookGuess(lexicon, { rules, turns: [] }, 1);
  const ask = (words, position) => bookGuess(words, { rules, turns: [], ...position }, 1);
  expect(opener).not.toBeNull();
  expect(ask(lexicon, { rules: { ...rules, feedback: "placed" } })).toBeNull();
  expect(ask(secretsOnly(lexicon))).toBeNull();
  expect(ask(lexicon, { turns: [turnOf(opener, opener)] })).toBeNull();

  const turns = [turnOf(dictionary.rare[0], dictionary.secrets[0])];
  expect(ask(lexicon, { turns })).toBeNull();
  const request = { rules, turns, strategy: "smart", seed: 1 };
  expect(chooseGuess(lexicon, request)).toBe(chooseGuess(plain, request));
});

test("a book is left out once a word is changed, or moves to another group", () => {
  const [moved, ...secrets] = dictionary.secrets;
  for (const change of [{ rare: dictionary.rare.with(0, "qqqqq") }, { secrets, familiar: [moved] }])
    expect(withBook(lexiconOf({ ...dictionary, ...change }, rules), book).openings).toBeUndefined();
});
