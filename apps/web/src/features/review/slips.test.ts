import { LESSONS } from "@jotto/engine";
import { expect, test } from "vitest";
import { LESSON_IDS } from "./slips";

test("the pages know the same lessons as the engine", () => {
  expect(LESSON_IDS).toEqual(LESSONS);
});
