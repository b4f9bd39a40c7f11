import { expect, test } from "vitest";
import { ENGLISH } from "../../../words/src/english";
import { lexiconOf, replyTo, STANDARD_RULES } from "../rules";
import { candidates } from "../solver/candidates";
import { makeExercises } from "./exercises";
import { lessonOf, LESSONS } from "./lessons";
import { coachFrom } from "./proofs";

const rules = STANDARD_RULES;
const lexicon = lexiconOf(ENGLISH, rules);
const positionsOf = (lesson) => [1, 2, 3].flatMap((seed) => makeExercises(lexicon, { lesson, seed }));
const HOLDS = { out: (copies) => copies === 0, in: (copies) => copies > 0, twice: (copies) => copies > 1 };

const MARKING = LESSONS.filter((lesson) => lesson !== "anagram" && lesson !== "split");

test.each(MARKING)("%s: the answer is true, takes just that step, and is the only answer", (lesson) => {
  for (const { turns, given, mark, letters, proof } of positionsOf(lesson)) {
    const words = candidates(lexicon, { rules, turns });
    expect(words.length).toBeGreaterThan(0);
    for (const word of words)
      for (const letter of letters) expect(HOLDS[mark](word.split(letter).length - 1)).toBe(true);

    const { steps, proved } = coachFrom(given, { rules, turns });
    expect(lessonOf(proof.inference)).toBe(lesson);
    expect(steps[0].marks).toEqual(proof.marks);
    const unmarked = [...new Set(turns.map(({ word }) => word).join(""))].filter((letter) => !given[letter]);
    expect(unmarked.filter((letter) => proved[letter] === mark)).toEqual(letters);
  }
});

test("an anagram has one answer", () => {
  for (const { turn, secret } of positionsOf("anagram"))
    expect([turn.jots, candidates(lexicon, { rules, turns: [turn] })]).toEqual([5, [secret]]);
});

test("just one guess splits the words", () => {
  for (const { words, guesses, best } of positionsOf("split")) {
    for (const { word, scores } of guesses) {
      expect(scores).toEqual(words.map((secret) => replyTo(word, secret, rules).jots));
      expect(new Set(scores).size === words.length).toBe(word === best);
    }
  }
});

test.each(LESSONS)("%s: a seed gives the same four positions again, and another gives others", (lesson) => {
  const [first, again, other] = [7, 7, 8].map((seed) => makeExercises(lexicon, { lesson, seed }));
  expect(first).toHaveLength(4);
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});
