import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { anyWord, SEEDED } from "../fixtures.test-support";
import { replyTo, STANDARD_RULES } from "../rules";
import { rowsOf } from "./clues";
import { Fitter } from "./fit";
import { coachFrom, deduce } from "./proofs";
import { Prover } from "./prover";
import { suppose } from "./supposition";

const turnsFor = (secret, guesses, rules) =>
  guesses.map((word) => ({ word, ...replyTo(word, secret, rules) }));

function after(secret, guesses) {
  const rules = { ...STANDARD_RULES, length: secret.length };
  return deduce({ rules, turns: turnsFor(secret, guesses, rules) });
}

const coach = (secret, guesses, marks = {}) =>
  coachFrom(marks, { rules: STANDARD_RULES, turns: turnsFor(secret, guesses, STANDARD_RULES) });

test("a full word is counted out in its places", () => {
  const marks = { a: "in", e: "in", s: "in", t: "in" };
  expect(coach("stale", ["teaas", "seatt", "eatss", "flunk", "aeszt"], marks).steps).toContainEqual(
    expect.objectContaining({
      places: [...[..."aest"].map((letter) => ({ letter })), { row: 3 }],
    }),
  );
});

test("the coach begins with the easiest step, whichever turn made it possible", () => {
  const guesses = ["fight", "light", "pails"];
  expect(after("fungo", guesses).proofs[0].rows).toEqual([0, 1]);
  expect(coach("fungo", guesses).steps[0].rows).toEqual([2]);
});

test("the coach leans on a player's true marks, and not on their false ones", () => {
  const first = (marks) => coach("fungo", ["fight", "light"], marks).steps[0];
  expect(first({ f: "in" }).marks).toEqual({ l: "out" });
  expect(first({ f: "out" }).marks).toEqual({ f: "in" });
});

test("a wrong mark of twice is put right, though no guess has had the letter twice", () => {
  const { steps, proved } = coach("stale", ["least"], { s: "twice" });
  expect([Object.assign({}, ...steps.map(({ marks }) => marks)).s, proved.s]).toEqual(["once", "once"]);
});

test("from any marks, the coach's steps are true, and with the true marks they reach all that is proved", () => {
  const anyMarks = fc.dictionary(fc.constantFrom(..."abcdefgh"), fc.constantFrom(...Object.keys(HOLDS)));
  const property = fc.property(
    anyWord(),
    fc.array(anyWord(), { maxLength: 7 }),
    anyMarks,
    (secret, guesses, marks) => {
      const { steps, proved } = coach(secret, guesses, marks);
      const taught = Object.assign({}, ...steps.map((step) => step.marks));
      expect([agrees(secret, taught), agrees(secret, proved)]).toEqual([true, true]);
      for (const [letter, mark] of Object.entries(after(secret, guesses).letters)) {
        expect(proved[letter] === "out").toBe(mark === "out");
        expect((taught[letter] ?? marks[letter]) === "out").toBe(mark === "out");
        expect(taught[letter] ?? marks[letter]).toBeDefined();
      }
    },
  );
  fc.assert(property, { ...SEEDED, numRuns: 300 });
});

test("a pair that cannot be told apart is a lead, until it is settled", () => {
  const guesses = ["pails", "spoil", "stilt", "ghost"];
  const { leads, letters } = after("fungo", guesses);
  expect(leads).toEqual([{ copies: ["g", "h"], count: 1 }]);
  expect(letters).toMatchObject({ o: "in", t: "out" });
  expect(after("fungo", [...guesses, "hails"]).leads).toEqual([]);
});

/** Every string that the rules allow. Where places are not told, one order stands for all. */
function stringsOf(length, alphabet, rules) {
  if (length === 0) return [""];
  return stringsOf(length - 1, alphabet, rules).flatMap((start) =>
    alphabet
      .filter((letter) => rules.feedback === "placed" || letter >= (start.at(-1) ?? ""))
      .filter((letter) => rules.repeats || !start.includes(letter))
      .map((letter) => start + letter),
  );
}

const countOf = (letter, text) => text.split(letter).length - 1;
const HOLDS = { out: (n) => n === 0, in: (n) => n >= 1, once: (n) => n === 1, twice: (n) => n >= 2 };
const agrees = (text, marks) =>
  Object.entries(marks).every(([letter, mark]) => HOLDS[mark](countOf(letter, text)));
const rowsIn = (set, count) =>
  Array.from({ length: count }, (_, row) => row).filter((row) => set & (1 << row));

/** Holds each proof to every string: its rows prove it, fewer do not, and nothing is left unsaid. */
function expectTrueAndComplete(rules, alphabet, strings, turns) {
  const { proofs, letters, leads } = deduce({ rules, turns }, { alphabet });
  const breaksOf = (text) =>
    turns.reduce((set, turn, row) => {
      const { jots, placed } = replyTo(turn.word, text, rules);
      return jots === turn.jots && placed === turn.placed ? set : set | (1 << row);
    }, 0);
  let left = strings.map((text) => ({ text, breaks: breaksOf(text) }));
  const marked = {};
  for (const { turn, rows, marks, inference } of proofs) {
    const { code } = inference.reason;
    const against = new Set(left.filter((one) => !agrees(one.text, marks)).map(({ breaks }) => breaks));
    const proves = (set) => [...against].every((breaks) => breaks & set);
    expect(
      rows.every((row) => row <= turn) && proves(rows.reduce((set, row) => set | (1 << row), 0)),
      code,
    ).toBe(true);
    const smaller = Array.from({ length: 2 << turn }, (_, set) => set).filter(
      (set) => rowsIn(set, turn + 1).length < rows.length,
    );
    expect(smaller.filter(proves), code).toEqual([]);
    left = left.filter((one) => agrees(one.text, marks));
    Object.assign(marked, marks);
  }

  const fitting = left.filter(({ breaks }) => breaks === 0).map(({ text }) => text);
  const proved = alphabet.flatMap((letter) => {
    const mark = ["out", "twice", "once", "in"]
      .filter((mark) => mark !== "once" || turns.some(({ word }) => countOf(letter, word) > 1))
      .find((mark) => fitting.every((text) => agrees(text, { [letter]: mark })));
    return mark ? [[letter, mark]] : [];
  });
  expect(marked).toEqual(Object.fromEntries(proved));
  expect(letters).toEqual(
    Object.fromEntries(proved.map(([letter, mark]) => [letter, mark === "out" ? mark : "in"])),
  );
  for (const { copies, count } of leads)
    expect(fitting.every((text) => copies.filter((copy) => text.includes(copy)).length === count)).toBe(true);
}

test.each([
  [3, 12, {}],
  [4, 3, {}],
  [5, 10, {}],
  [6, 8, {}],
  [7, 7, {}],
  [8, 7, {}],
  [5, 12, { repeats: false }],
  [8, 12, { repeats: false }],
  [3, 9, { feedback: "placed" }],
  [5, 5, { feedback: "placed" }],
  [7, 3, { feedback: "placed" }],
  [4, 8, { feedback: "placed", repeats: false }],
])("%i letters from %i, with %j, agree with brute force", (length, size, variant) => {
  const rules = { ...STANDARD_RULES, length, ...variant };
  const alphabet = [..."abcdefghijñß"].slice(-size);
  const strings = stringsOf(length, alphabet, rules);
  const anyString = fc.noBias(fc.nat(strings.length - 1)).map((index) => strings[index]);
  const property = fc.property(
    anyString,
    fc.array(anyString, { minLength: 1, maxLength: 6 }),
    (secret, guesses) => expectTrueAndComplete(rules, alphabet, strings, turnsFor(secret, guesses, rules)),
  );
  fc.assert(property, { ...SEEDED, numRuns: 25 });
});

test("no deduction is ever false", () => {
  let settled = 0;
  const games = fc
    .integer({ min: 3, max: 8 })
    .chain((length) => fc.tuple(anyWord(length), fc.array(anyWord(length), { maxLength: 8 })));
  fc.assert(
    fc.property(games, ([secret, guesses]) => {
      const has = (copy) => countOf(copy[0], secret) >= copy.length;
      const { steps, leads, letters } = after(secret, guesses);
      for (const { inside, outside } of steps.flat()) {
        expect([inside.every(has), outside.some(has)]).toEqual([true, false]);
        settled++;
      }
      for (const { copies, count } of leads) expect(copies.filter(has)).toHaveLength(count);
      expect(agrees(secret, letters)).toBe(true);
    }),
    { ...SEEDED, numRuns: 2000 },
  );
  expect(settled).toBeGreaterThan(1000);
});

test("a large alphabet is reasoned about in full", () => {
  const alphabet = Array.from({ length: 3000 }, (_, at) => String.fromCodePoint(0x20000 + at));
  const rules = { ...STANDARD_RULES, length: 8 };
  const guesses = Array.from({ length: 8 }, (_, row) => alphabet.slice(8 * row, 8 * row + 8).join(""));
  const turns = guesses.map((word) => ({ word, jots: 1, correct: false }));
  const { letters } = deduce({ rules, turns }, { alphabet });
  expect(Object.keys(letters)).toEqual(alphabet.slice(64));
});

test("nothing is said from a contradiction on", () => {
  const replies = { pails: 0, spoil: 3, ghost: 0 };
  const turns = Object.entries(replies).map(([word, jots]) => ({ word, jots, correct: false }));
  const { steps, leads, letters } = deduce({ rules: STANDARD_RULES, turns });
  expect([steps.map(({ length }) => length), leads, Object.keys(letters)]).toEqual([
    [1, 0, 0],
    [],
    [..."pails"],
  ]);
});

test("replies that contradict each other still come to an end", () => {
  const turn = fc.record({
    word: anyWord(),
    jots: fc.nat(5),
    placed: fc.nat(5),
    correct: fc.constant(false),
  });
  fc.assert(
    fc.property(
      fc.array(turn),
      fc.constantFrom("jots", "placed"),
      (turns, feedback) =>
        deduce({ rules: { ...STANDARD_RULES, feedback }, turns }).steps.length === turns.length,
    ),
    SEEDED,
  );
});

test.each([
  ["harsh", "a", { copy: "h", isIn: true }, { code: "too-low", bound: 3 }],
  ["fight", "h", { copy: "f", isIn: false }, { code: "too-high", bound: 2 }],
])("the score that %s would have counts %s, which is known to be in", (word, found, claim, broken) => {
  const rows = rowsOf(turnsFor("shark", [word], STANDARD_RULES));
  expect(suppose(claim, rows, new Map([[found, true]]), 5).broken).toMatchObject(broken);
});

test("a search that is cut short proves nothing", () => {
  const rows = rowsOf(turnsFor("fungo", ["pails"], STANDARD_RULES));
  const prover = new Prover(STANDARD_RULES, [..."pailsfungo"], rows);
  const claim = { copy: "p", isIn: false };
  prover.addRow();
  expect(prover.proves(claim)).toBe(true);
  const find = vi.spyOn(Fitter.prototype, "find").mockReturnValue(undefined);
  onTestFinished(() => find.mockRestore());
  expect(prover.proves(claim)).toBe(false);
});
