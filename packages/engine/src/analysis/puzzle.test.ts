import { expect, test } from "vitest";
import { ENGLISH } from "../../../words/src/english";
import { DIFFICULTIES, lexiconOf, replyTo, STANDARD_RULES } from "../rules";
import { candidates } from "../solver/candidates";
import { analyse } from "./analyse";
import { deduce, explainPuzzle } from "./proofs";
import { makePuzzle } from "./puzzle";
import { ratePuzzle } from "./puzzle-rating";
import { solveAt } from "./puzzle-steps";

const rules = STANDARD_RULES;
const lexicon = lexiconOf(ENGLISH, rules);
const sorted = (letters) => [...letters].sort().join("");
const markedIn = (marks) => sorted(Object.keys(marks).filter((letter) => marks[letter] !== "out"));

const ONE_ROW = ["accounted-for", "needs-the-rest"];
const STEPS = { easy: ONE_ROW, medium: [...ONE_ROW, "compared"], hard: [...ONE_ROW, "compared", "supposed"] };

test.each(DIFFICULTIES)("%s puzzles are solved by their own steps, and not by the level below", (level) => {
  const easier = DIFFICULTIES[DIFFICULTIES.indexOf(level) - 1];
  for (let seed = 0; seed < 20; seed++) {
    const { secret, clues } = makePuzzle(lexicon, { level, seed });
    for (const clue of clues) {
      expect(clue).toEqual({ word: clue.word, ...replyTo(clue.word, secret, rules) });
      expect(clue.jots).toBeLessThan(5);
      expect(ENGLISH.secrets).toContain(clue.word);
    }
    const { steps, solved } = solveAt(level, clues, 5);
    expect([solved, sorted(steps.flatMap(({ inside }) => inside))]).toEqual([true, sorted(secret)]);
    expect(STEPS[level]).toEqual(expect.arrayContaining(steps.map(({ reason }) => reason.code)));
    if (easier) expect(solveAt(easier, clues, 5).solved).toBe(false);

    // The complete prover agrees, and so does the walk through the solution.
    const position = { rules, turns: clues };
    expect(markedIn(deduce(position).letters)).toBe(sorted(secret));
    expect(markedIn(Object.assign({}, ...explainPuzzle(position).map(({ marks }) => marks)))).toBe(
      sorted(secret),
    );
    expect(candidates(lexicon, position).map(sorted)).toContain(sorted(secret));
  }
});

test("an answer that is left out does not come", () => {
  const { secret } = makePuzzle(lexicon, { level: "easy", seed: 1 });
  const except = lexicon.words.filter((word) => word !== secret);
  expect(makePuzzle(lexicon, { level: "easy", seed: 2, except }).secret).toBe(secret);
  expect(makePuzzle(lexicon, { level: "easy", seed: 2, except: lexicon.words })).toBeNull();
});

test("a miscounted row is the first suspect", () => {
  const words = ["pails", "fruit", "spoil", "ghost", "stage", "goofy", "round", "flung"];
  const turns = words.map((word) => ({ word, ...replyTo(word, "fungo", rules) }));
  const { wordsLeft, suspects } = analyse(lexicon, { rules, turns: turns.with(0, { ...turns[0], jots: 4 }) });
  expect([wordsLeft, suspects[0]]).toMatchObject([0, { row: 0, truth: { word: "pails", jots: 0 } }]);
});

test("harder reasoning has a higher rating", () => {
  const totals = DIFFICULTIES.map((level) =>
    [0, 1, 2, 3, 4].reduce((sum, seed) => sum + ratePuzzle(makePuzzle(lexicon, { level, seed }).clues), 0),
  );
  expect(totals[1] - totals[0]).toBeGreaterThan(5 * 200);
  expect(totals[2] - totals[1]).toBeGreaterThan(5 * 200);
});

test.each([1250, 1500, 1750, 2000, 2200])("a puzzle can be had near a rating of %i", (rating) => {
  for (const seed of [10, 20, 30])
    expect(Math.abs(ratePuzzle(makePuzzle(lexicon, { rating, seed }).clues) - rating)).toBeLessThanOrEqual(
      150,
    );
});
