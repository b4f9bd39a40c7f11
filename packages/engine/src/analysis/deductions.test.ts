import fc from "fast-check";
import { expect, test } from "vitest";
import { anyWord, SEEDED } from "../fixtures.test-support";
import { replyTo, STANDARD_RULES } from "../rules";
import { deduce } from "../wording";

const after = (secret, guesses) =>
  deduce({
    rules: { ...STANDARD_RULES, length: secret.length },
    turns: guesses.map((word) => ({ word, ...replyTo(word, secret, STANDARD_RULES) })),
  });

const textsOf = (facts) => facts.map(({ text }) => text);

test.each([
  ["fungo", ["pails"], "pails scored 0, so a, i, l, p, s are out"],
  ["fungo", ["pails", "spoil"], "spoil scored 1 and i, l, p, s are out, so o is in"],
  ["fungo", ["fight", "light"], "fight scored 2 and light scored 1, so f is in, and l is out"],
  ["fungo", ["sissy"], "sissy scored 0, so i, s, y are out"],
  ["radii", ["iradi"], "iradi scored 5, so a, d, i, a second i, r are in"],
])("for %s, %j shows that %s", (secret, guesses, text) => {
  expect(textsOf(after(secret, guesses).steps.at(-1))).toContain(text);
});

test("a pair that cannot be told apart is a lead", () => {
  const { leads, letters } = after("fungo", ["pails", "spoil", "stilt", "ghost"]);
  expect(textsOf(leads)).toEqual(["one of g and h is in, not both"]);
  expect(letters).toMatchObject({ o: "in", t: "out" });
});

test("no deduction is ever false", () => {
  let settled = 0;
  const games = fc
    .integer({ min: 3, max: 8 })
    .chain((length) => fc.tuple(anyWord(length), fc.array(anyWord(length), { maxLength: 8 })));
  fc.assert(
    fc.property(games, ([secret, guesses]) => {
      const has = (copy) => [...secret].filter((letter) => letter === copy[0]).length >= copy.length;
      const { steps, leads, letters } = after(secret, guesses);
      for (const { inside, outside } of steps.flat()) {
        expect([inside.every(has), outside.some(has)]).toEqual([true, false]);
        settled++;
      }
      for (const { copies, count } of leads) expect(copies.filter(has)).toHaveLength(count);
      for (const [letter, mark] of Object.entries(letters)) expect(has(letter)).toBe(mark === "in");
    }),
    { ...SEEDED, numRuns: 2000 },
  );
  expect(settled).toBeGreaterThan(1000);
});

test("replies that contradict each other still come to an end", () => {
  const turn = fc.record({ word: anyWord(), jots: fc.nat(5), correct: fc.constant(false) });
  fc.assert(
    fc.property(
      fc.array(turn),
      (turns) => deduce({ rules: STANDARD_RULES, turns }).steps.length === turns.length,
    ),
    SEEDED,
  );
});
