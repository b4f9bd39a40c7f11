import { MISSES } from "@jotto/harness";
import { expect, onTestFinished, test, vi } from "vitest";
import { secretOf, useSite, Visitor } from "@/server/api/site.test-support";
import { Problem } from "@/shared/problem";
import { runtime } from "@/server/platform/runtime";

useSite();

async function win(player, guesses, choice) {
  const game = await player.start(choice);
  return player.guess(game, ...MISSES.slice(0, guesses - 1), await secretOf(game));
}

const highlightsOf = ({ api }, { id }) => api.review.highlights.query({ gameId: id });
const parOf = async ({ api }, { id }) => (await api.game.get.query({ gameId: id })).par;

test("a finished game has the par that its review shows, and an open one has none", async () => {
  const player = new Visitor();
  expect(await parOf(player, await player.start())).toBeNull();
  const game = await win(player, 2);
  const { length } = await player.api.review.comparison.query({ gameId: game.id });
  expect([await parOf(player, game), (await highlightsOf(player, game)).par]).toEqual([length, length]);
});

test("a finished game opens while the solver is too busy for its par", async () => {
  const player = new Visitor();
  const game = await win(player, 1);
  const compare = vi.spyOn(runtime().solver, "compare").mockRejectedValue(new Problem("busy"));
  onTestFinished(() => compare.mockRestore());
  expect(await parOf(player, game)).toBeNull();
});

test("a best is among earlier games of the same rules, a streak ends at a loss, and later games change neither", async () => {
  const player = new Visitor();
  const first = await win(player, 5);
  const short = await win(player, 1, { length: 4 });
  const second = await win(player, 3, { difficulty: "hard" });
  const lost = await player.guess(await player.start({ difficulty: "hard" }), ...MISSES.slice(0, 10));
  const third = await win(player, 4);
  const shown = await Promise.all(
    [first, short, second, lost, third].map((game) => highlightsOf(player, game)),
  );
  expect(shown).toMatchObject([
    { streak: 1, record: { before: null } },
    { streak: 2, record: { before: null } },
    { streak: 3, record: { before: 5 } },
    { streak: null, record: null },
    { streak: 1, record: { before: 3 } },
  ]);
  expect(shown[3].wordsLeft).toBeGreaterThan(0);
  expect(shown[3].wordsLeft).toBeLessThan(shown[3].wordCount);
});
