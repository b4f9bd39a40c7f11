import { briefOf, fitsBrief, replyTo, STANDARD_RULES } from "@jotto/engine";
import { loadDictionary } from "@jotto/words/dictionaries";
import { LANGUAGE_CODES } from "@jotto/words/languages";
import { ENGLISH } from "@jotto/words/english";
import { expect, test } from "vitest";
import { useSite, Visitor } from "@/server/api/site.test-support";
import { db } from "@/server/platform/runtime";

const site = useSite();

const COMMON = ENGLISH.secrets.filter((word) => word.length === 5);
const MISSES = ["fruit", "candy", "smile", "ghost", "brown", "paint", "black", "whelp", "quoin"];

/** Sets a game at the computer's `count`th guess, which is the word, and says so. */
async function stump(player, word, count, choice = {}) {
  const { id: gameId } = await player.start({ mode: "computer-guesses", strategy: "smart", ...choice });
  const { state } = await db().game.findUniqueOrThrow({ where: { id: gameId } });
  const turns = MISSES.filter((miss) => miss !== word)
    .slice(0, count - 1)
    .map((miss) => ({ word: miss, ...replyTo(miss, word, STANDARD_RULES) }));
  await db().game.update({ where: { id: gameId }, data: { state: { ...state, turns, currentGuess: word } } });
  return player.api.game.reply.mutate({ gameId, turn: count - 1, reply: 6 });
}

const recordOf = ({ api }, timeZone) => api.game.stumpRecord.query({ timeZone });

test("the record counts common words against the smart computer, and keeps each word's best", async () => {
  const player = new Visitor();
  expect(await recordOf(player)).toMatchObject({ won: 0, lost: 0, best: [] });
  const games = [
    await stump(player, "jumpy", 8),
    await stump(player, "jumpy", 9),
    await stump(player, "crane", 7),
    await stump(player, "glass", 3),
    await stump(player, "ocean", 2),
    await stump(player, "pails", 10),
    await stump(player, "jumpy", 10, { strategy: "random" }),
  ];
  const outcomes = ["won", "won", "lost", "lost", "lost", null, null];
  expect(games.map(({ outcome }) => outcome)).toEqual(outcomes);
  expect(games.slice(5).map(({ stump }) => stump.excluded)).toEqual(["uncommon-word", "random-computer"]);
  expect((await player.api.game.get.query({ gameId: games[0].id })).outcome).toBe("won");
  expect(await recordOf(player)).toMatchObject({
    won: 2,
    lost: 3,
    best: [
      { word: "jumpy", guesses: 9, gameId: games[1].id },
      { word: "crane", guesses: 7 },
      { word: "glass", guesses: 3 },
    ],
  });
  expect(await recordOf(new Visitor())).toMatchObject({ won: 0, lost: 0, best: [] });
});

test("a corrected reply takes the outcome back", async () => {
  const player = new Visitor();
  const { id: gameId } = await stump(player, "jumpy", 8);
  expect(await player.api.game.correct.mutate({ gameId, turn: 7, reply: 4 })).toMatchObject({
    outcome: null,
  });
  expect(await recordOf(player)).toMatchObject({ won: 0, lost: 0 });
});

test("the brief is everyone's for the date, and today's best word for it is kept until midnight", async () => {
  site.time = "2027-03-01T23:00:00Z";
  const player = new Visitor();
  const { brief } = await recordOf(new Visitor(), "America/Chicago");
  const word = COMMON.find((word) => fitsBrief(word, brief));
  await stump(
    player,
    COMMON.find((word) => !fitsBrief(word, brief)),
    9,
  );
  expect(await recordOf(player)).toMatchObject({ brief, briefBest: null });
  await stump(player, word, 6);
  expect((await recordOf(player)).briefBest).toMatchObject({ word, guesses: 6 });
  expect((await recordOf(player, "Asia/Tokyo")).brief).not.toEqual(brief);
  site.time = "2027-03-02T00:00:00Z";
  expect((await recordOf(player)).briefBest).toBeNull();
});

test.each(LANGUAGE_CODES)(
  "every brief in %s has at least 20 common words, and each comes up",
  async (language) => {
    const common = (await loadDictionary(language)).secrets.filter((word) => word.length === 5);
    const briefs = Array.from({ length: 60 }, (_, day) => briefOf(day, language));
    expect(briefs.filter((brief) => common.filter((word) => fitsBrief(word, brief)).length < 20)).toEqual([]);
    expect(new Set(briefs.map((brief) => JSON.stringify(brief))).size).toBeGreaterThan(20);
  },
);

test("a Spanish word counts too, and is among the best words of Spanish alone", async () => {
  const player = new Visitor();
  expect(await stump(player, "playa", 7, { language: "es" })).toMatchObject({
    outcome: "won",
    stump: { goal: 7 },
  });
  expect(await recordOf(player)).toMatchObject({ won: 1, best: [] });
  expect((await player.api.game.stumpRecord.query({ language: "es" })).best).toMatchObject([
    { word: "playa" },
  ]);
});
