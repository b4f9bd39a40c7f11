import { QueryClient } from "@tanstack/react-query";
import { afterEach, expect, test, vi } from "vitest";
import { finishLessonOnDevice, unsentLessons } from "./lessons";
import { sendFinished } from "./send";

afterEach(() => vi.unstubAllGlobals());

test("a lesson that is finished while another is being sent is kept for next time", async () => {
  const items = new Map();
  vi.stubGlobal("localStorage", {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  });
  vi.stubGlobal("dispatchEvent", () => {});
  finishLessonOnDevice("compare");
  const mutate = vi.fn(async () => finishLessonOnDevice("split"));
  await sendFinished({ queries: new QueryClient(), api: { ladder: { finish: { mutate } } } });
  expect(mutate.mock.calls).toEqual([[{ lesson: "compare" }]]);
  expect(unsentLessons()).toEqual(["split"]);
});
