import { expect, test } from "vitest";
import { appRouter } from "@/server/api/root";
import { refusal, secretOf, useSite, Visitor } from "@/server/api/site.test-support";
import { db } from "@/server/platform/runtime";

const site = useSite({ JOTTO_RATE_LIMITS: "on" });

const post = (body, headers = {}) =>
  new Visitor().fetch("/api/trpc/game.start", {
    method: "POST",
    body,
    headers: { "content-type": "application/json", ...headers },
  });

test("every mutation declares a rate limit", () => {
  const mutations = Object.entries(appRouter._def.procedures).filter(
    ([, { _def }]) => _def.type === "mutation",
  );
  expect(mutations.length).toBeGreaterThan(5);
  expect(mutations.filter(([, { _def }]) => !_def.meta?.limit).map(([path]) => path)).toEqual([]);
});

test("a player who goes over a limit is told how long to wait", async () => {
  const { api, start } = new Visitor();
  const { id: gameId } = await start();
  const outcomes = await Promise.all(
    Array.from({ length: 241 }, () => refusal(api.game.resign.mutate({ gameId }))),
  );
  expect(outcomes.filter((outcome) => outcome !== "not refused")).toEqual([
    expect.stringMatching(/^TOO_MANY_REQUESTS: Too many tries. Try again in \d+ seconds/),
  ]);
});

test("other sites, long bodies, long batches and broken JSON are refused", async () => {
  const start = JSON.stringify({ mode: "player-guesses", difficulty: "easy" });
  expect((await post(start)).status).toBe(200);
  expect((await post(start, { origin: "https://elsewhere.example" })).status).toBe(403);
  expect((await post(start, { origin: "null" })).status).toBe(403);
  expect((await post(start + " ".repeat(70_000))).status).toBe(413);
  expect((await post("{")).status).toBe(400);
  expect((await new Visitor().fetch(`/api/trpc/${Array(11).fill("system.version")}?batch=1`)).status).toBe(
    400,
  );
});

test("an unexpected error shows only its id, and its log holds no secret", async () => {
  const player = new Visitor();
  const game = await player.start();
  await db().$executeRawUnsafe(
    `ALTER TABLE "Game" ADD CONSTRAINT broken CHECK (id <> '${game.id}') NOT VALID`,
  );
  expect(await refusal(player.guess(game, "pails"))).toBe(
    "INTERNAL_SERVER_ERROR: Something went wrong on our side. If you report it, quote request-1.",
  );
  const { requestId, error } = JSON.parse(site.logged.at(-1));
  expect([requestId, error.message]).toEqual(["request-1", undefined]);
  expect(site.logged.at(-1)).not.toContain(`${await secretOf(game)}\\"`);
});
