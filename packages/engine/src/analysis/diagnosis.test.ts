import { expect, test } from "vitest";
import { lexiconFor } from "../fixtures.test-support";
import { STANDARD_RULES } from "../rules";
import { findFault } from "./diagnosis";

const told = (replies, secret) => {
  const turns = Object.entries(replies).map(([word, jots]) => ({ word, jots, correct: false }));
  return findFault(lexiconFor(), { rules: STANDARD_RULES, turns }, secret);
};

test("a miscount names the first wrong reply", () => {
  expect(told({ ghost: 0, drain: 3, fruit: 0 }, "radii")).toEqual({
    fault: "miscount",
    turn: 1,
    truth: { word: "drain", jots: 4, correct: false },
  });
});

test("a 5 for the word itself, an unknown word and true replies are told apart", () => {
  expect(told({ slate: 5, steal: 5 }, "steal")).toMatchObject({ fault: "meant-correct", turn: 1 });
  expect(told({ ghost: 0 }, "zzzzz").fault).toBe("unknown-word");
  expect(told({ slate: 5 }, "steal").fault).toBe("none");
});
