import { expect, test } from "vitest";
import { useSite, Visitor } from "@/server/api/site.test-support";
import { WORDING } from "@/shared/problem-wording";

useSite();

test("no reason stands under two codes", () => {
  const reasons = Object.values(WORDING).flatMap(Object.keys);
  expect(new Set(reasons).size).toBe(reasons.length);
});

test("a failure carries its reason and parameters, from a procedure and from a route", async () => {
  const player = new Visitor();
  expect(await player.guess(await player.start(), "cat").catch(({ data }) => data)).toMatchObject({
    code: "BAD_REQUEST",
    reason: "wrong-length",
    params: { word: "cat", length: 5 },
  });
  expect((await player.upload("knee")).error.data).toMatchObject({
    code: "UNAUTHORIZED",
    reason: "needs-account",
  });
});
