import { GUESS_LIMITS, guessAtLevel, lexiconOf, replyTo, STANDARD_RULES } from "@jotto/engine";
import { MISSES } from "@jotto/harness";
import { withBuiltInBook } from "@jotto/words/books";
import { ENGLISH } from "@jotto/words/english";
import { expect, test } from "vitest";
import { secretOf, useSite, Visitor } from "@/server/api/site.test-support";
import { MINUTE } from "@/server/platform/time";

const site = useSite();

async function win(player, guesses, difficulty = "easy") {
  site.time = (site.time ?? Date.now()) + MINUTE;
  const game = await player.start({ ranked: true, difficulty });
  return player.guess(game, ...MISSES.slice(0, guesses - 1), await secretOf(game));
}

const movementOf = ({ api }, { id }) => api.leaderboard.movement.query({ gameId: id });
const boardOf = ({ api }, difficulty) => api.leaderboard.get.query({ difficulty });

test("an empty board has the computer's levels, at about what a sample of their games scores", async () => {
  const lexicon = await withBuiltInBook(lexiconOf(ENGLISH, STANDARD_RULES));
  const secrets = lexicon.words.slice(0, lexicon.secretCount).filter((_, at) => at % 40 === 0);
  const limit = GUESS_LIMITS.medium;
  const { rows, markers } = await boardOf(new Visitor(), "medium");
  expect([rows, markers.map(({ level }) => level)]).toEqual([[], ["smart", "random", "learner", "beginner"]]);
  for (const { level: strategy, score } of markers) {
    const costs = secrets.map((secret, seed) => {
      const turns = [];
      while (turns.length < limit && !turns.at(-1)?.correct) {
        const word = guessAtLevel(lexicon, { strategy, seed, rules: STANDARD_RULES, turns });
        turns.push({ word, ...replyTo(word, secret, STANDARD_RULES) });
      }
      return turns.at(-1).correct ? turns.length : limit + 2;
    });
    expect(Math.abs(costs.reduce((sum, cost) => sum + cost) / costs.length - score)).toBeLessThan(0.75);
  }
});

test("a first game has a score, no rank yet, and a level of the computer to pass", async () => {
  const player = await new Visitor().signUp();
  const first = await win(player, 8, "hard");
  expect(await movementOf(player, first)).toMatchObject({
    before: null,
    after: { score: 8, rank: null },
    gamesLeft: 9,
    next: { level: "smart" },
  });
  const second = await win(player, 2, "hard");
  expect(await movementOf(player, second)).toMatchObject({
    before: { score: 8 },
    after: { score: 5 },
    next: null,
  });
  expect(await movementOf(player, first)).toBeNull();
  expect(await movementOf(player, await player.start())).toBeNull();
});

test("the rank moves as the board does, and names who is just ahead", async () => {
  const [ann, bo] = [await new Visitor().signUp("Ann"), await new Visitor().signUp("Bo")];
  for (let count = 0; count < 10; count++) for (const player of [ann, bo]) await win(player, 2);
  expect(await movementOf(bo, await win(bo, 1))).toMatchObject({
    before: { score: 2, rank: 2 },
    after: { rank: 1 },
    next: null,
  });
  expect(await movementOf(bo, await win(bo, 9))).toMatchObject({
    before: { rank: 1 },
    after: { rank: 2 },
    next: { name: "Ann", score: 2 },
  });

  await ann.api.account.setOffBoards.mutate({ offBoards: true });
  expect(await movementOf(bo, await win(bo, 2))).toMatchObject({ after: { rank: 1 }, next: null });
  expect((await movementOf(ann, await win(ann, 2))).after.rank).toBeNull();
});

test("a profile lists ranked games and rated duels, with no word and no name that is off the boards", async () => {
  const [cy, di] = [await new Visitor().signUp("Cy"), await new Visitor().signUp("Di")];
  const { secret } = await win(cy, 3);
  const { id: duelId } = await cy.api.duel.create.mutate({ word: "radii", opponent: "friend", rated: true });
  await di.api.duel.join.mutate({ duelId, word: "fungo" });
  await cy.api.duel.guess.mutate({ duelId, turn: 0, word: "fungo" });
  await di.api.duel.guess.mutate({ duelId, turn: 0, word: "pails" });

  const { accountId: playerId } = await cy.api.account.me.query();
  const profile = () => new Visitor().api.leaderboard.profile.query({ playerId });
  const { boards, duels } = await profile();
  expect(boards[0].latest).toEqual([{ at: expect.any(String), solved: true, cost: 3 }]);
  expect(duels.latest).toEqual([
    { at: expect.any(String), outcome: "won", against: "Di", change: duels.rating - 1500 },
  ]);
  expect(JSON.stringify([boards, duels])).not.toContain(`"${secret}"`);
  await di.api.account.setOffBoards.mutate({ offBoards: true });
  expect((await profile()).duels.latest[0].against).toBeNull();
});
