import { expect, test } from "vitest";
import { lexiconFor } from "../fixtures.test-support";
import { STANDARD_RULES } from "../rules";
import { suspectRows } from "./position";

test("a miscount by one is suspected before a miscount by two", () => {
  const position = { rules: STANDARD_RULES, turns: [{ word: "pails", jots: 2, correct: false }] };
  const suspects = suspectRows(lexiconFor(["fungo", "fruit"]), position);
  expect(suspects.map(({ truth }) => truth.jots)).toEqual([1, 0]);
});
