import {
  deduce,
  ENGLISH_SPELLING,
  explainPuzzle,
  MAX_BANK_LENGTH,
  replyTo,
  STANDARD_RULES,
} from "@jotto/engine";
import { expect, test } from "vitest";
import { pick, seededRandom } from "../../../engine/src/solver/random";
import { CATALOGUES, translatorFor } from "../catalogues";
import { LOCALE_CODES } from "../index";
import { flatten } from "../mentions";
import { describeFault, describeFindings, describeReview } from "./index";

const GAMES_OF_EACH = 40;

/** A small alphabet makes repeated letters common. Tamil's க is the start of கு, and Hebrew runs right to left. */
const VARIANTS = [
  ...[3, 4, 5, 6, 7, 8].map((length) => [[..."abcdeñß"], { length }]),
  ...[3, 5, 8].map((length) => [[..."abcdefghijklmn"], { length }]),
  ...[3, 5, 7].map((length) => [[..."abcde"], { length, feedback: "placed" }]),
  [[..."abc"], { length: 4 }],
  [[..."abcdefghijñß"], { length: 5, repeats: false }],
  [[..."abcdefgh"], { length: 4, repeats: false, feedback: "placed" }],
  [[..."abcdeñ"], { length: MAX_BANK_LENGTH, bank: true }],
  [["க", "கு", "கி", "ம்", "ம", "ரை"], { length: 3 }],
  [["ക്ക്", "വാ", "ക", "കാ", "ല"], { length: 3 }],
  [[..."כמלרצש"], { length: 3 }],
  [[..."𐌰𐌱𐌲𐌳𐌴"], { length: 3 }],
];

const random = seededRandom(1955);

function anyWord(alphabet, { length, repeats, bank }) {
  const size = bank ? 3 + Math.floor(random() * (length - 2)) : length;
  const letters = [];
  while (letters.length < size)
    letters.push(
      pick(
        alphabet.filter((letter) => repeats || !letters.includes(letter)),
        random,
      ),
    );
  return letters.join("");
}

const FINDINGS = VARIANTS.flatMap(([alphabet, variant]) =>
  Array.from({ length: GAMES_OF_EACH }, () => {
    const rules = { ...STANDARD_RULES, ...variant };
    const [secret, ...guesses] = Array.from({ length: 7 }, () => anyWord(alphabet, rules));
    const position = { rules, turns: guesses.map((word) => ({ word, ...replyTo(word, secret, rules) })) };
    const { leads } = deduce({ rules, turns: position.turns.slice(0, 2) }, { alphabet });
    return { proofs: [...deduce(position, { alphabet }).proofs, ...explainPuzzle(position)], leads };
  }),
);

/** Too rare to come up in these games. */
const OVERFULL = {
  inside: [],
  outside: ["a"],
  reason: {
    code: "supposed",
    claim: { copy: "a", isIn: false },
    links: [],
    broken: { code: "too-many", rows: [] },
  },
};
FINDINGS.push({ proofs: [{ inference: OVERFULL }], leads: [] });

const REVIEW = {
  turns: [1, 2000].map((before) => ({ before, after: 1, words: ["abc"], proofs: [], leads: [] })),
  turningPoints: ["cut", "won", "missed-the-last", "wasted", "never-hidden", "nothing-fits"].flatMap((code) =>
    [0, 1].map((turn) => ({ turn, code, guess: "cab" })),
  ),
};

const MISCOUNTED = { rules: STANDARD_RULES, turns: [{ word: "abc", jots: 2, placed: 2, correct: false }] };
const FAULTS = [
  { fault: "none" },
  { fault: "unknown-word" },
  ...[{ correct: true }, { jots: 0 }, { jots: 3 }, { jots: 2, placed: 1 }].map((truth) => ({
    fault: "miscount",
    turn: 0,
    truth,
  })),
];

const everythingSaidBy = (t) => [
  ...FINDINGS.map((findings) => describeFindings(t, ENGLISH_SPELLING, findings)).flatMap(
    ({ proofs, leads }) => [...proofs.map(({ text }) => text), ...leads],
  ),
  ...describeReview(t, ENGLISH_SPELLING, REVIEW).turningPoints.map(({ text }) => text),
  ...FAULTS.map((fault) => describeFault(t, fault, MISCOUNTED, "cab")),
];

const KEY = /(reasoning|turningPoint|diagnosis)\.\w/;
const ENGLISH_WORDS = /(?<!\p{L})(and|or|is|are|out|the|would|were|scored?|If|So|second)(?!\p{L})/u;

test("these games need every message", () => {
  const english = translatorFor("en");
  const unused = new Set(flatten(CATALOGUES.en).flatMap(([key]) => (key.search(KEY) === 0 ? key : [])));
  const noting = (key, values) => {
    unused.delete(key);
    return english(key, values);
  };
  everythingSaidBy(Object.assign(noting, { format: english.format }));
  expect([...unused]).toEqual([]);
});

test.each(LOCALE_CODES)("%s says it all in whole sentences of its own", (locale) => {
  const texts = everythingSaidBy(translatorFor(locale));
  // A message that is missing, or lacks a parameter, comes out as its key.
  const isBroken = (text) => KEY.test(text) || /undefined|NaN|[{}]| {2}| [.,]|[^.]$/.test(text);
  expect(texts.filter(isBroken)).toEqual([]);
  if (locale !== "en") expect(texts.filter((text) => ENGLISH_WORDS.test(text))).toEqual([]);
});
