// Each folder in stored/ holds what one release stored, and what it showed of it. Never change one: add another.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openDatabase, restore } from "@jotto/database";
import { createTestDatabaseUrl } from "@jotto/database/testing";
import { PASSWORD } from "@jotto/harness";
import { encode } from "next-auth/jwt";
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { accountFor } from "@/server/accounts/identities";
import { db, runtime } from "@/server/platform/runtime";
import { MINUTE, SECOND } from "@/server/platform/time";
import { clearStalePlayers } from "@/server/players/departures";
import { finishUpgrade } from "@/server/process/finish-upgrade";
import { PAIR, refusal, secretOf, useSite, Visitor } from "./site.test-support";

const STORED = join(import.meta.dirname, "stored");
const scratch = mkdtempSync(join(tmpdir(), "jotto-stored-"));
afterAll(() => rmSync(scratch, { recursive: true }));

/** For `JSON.parse`: the day's results no longer name anybody. */
function withoutDailyRows(_key, view) {
  if (view?.path === "daily.results") delete view.shown.rows;
  return view;
}

/** The right values of what 1.0.0 showed wrongly. */
function corrected(key, shown) {
  withoutDailyRows(key, shown);
  // It showed a duel's game that was cut short as if its guesses had run out there.
  if (shown?.kind !== "duel" || shown.status !== "out-of-guesses" || shown.turns.length === 15) return shown;
  const rules = { ...shown.rules, guessLimit: 15 };
  return { ...shown, status: "stopped", difficulty: "easy", guessesLeft: 15 - shown.turns.length, rules };
}

/** What players did and got. The rest of a view is its shape, which may change from one release to the next. */
const FACTS = new Set(
  `id name accountId guestGames isAdmin banned hidden offBoards recoverySaved joinedAt startedAt createdAt date at
  game games kind mode status difficulty strategy rules length guessLimit repeats feedback language listName
  turns clues word words jots placed correct secret currentGuess guesses guessesLeft marks wordClue text
  outcome ending you opponent yourTurn yourWord clockMs deadline rated rating ratingChange rematchId
  players rows me rank score solved ms round rounds locked code revealed solvedIn number streak tries late
  computer wins meanGuesses distribution best current level unaided boards duels history scores
  lists wordCount clueCount matches className pupil done roster pupils cells onRoster open week weeks
  toTeach missed misspelt misspellings typed askedForClue actions action by subject links
  won lost drawn isAccount blocked offline stars earned lesson puzzles before after helped locale wordLanguage
  reaction endpoint`.split(/\s+/),
);

function factsIn(view) {
  if (Array.isArray(view)) return view.map(factsIn);
  if (view === null || typeof view !== "object") return view;
  // A duel's marks are its game's now.
  const facts = Object.entries(view).filter(([key]) => FACTS.has(key) && !(key === "marks" && view.opponent));
  return Object.fromEntries(facts.map(([key, value]) => [key, key === "marks" ? value : factsIn(value)]));
}

function useStored(release, { reviver, accounts = [] }) {
  const { time, guestCookies, pupilCookies, views, ...facts } = JSON.parse(
    readFileSync(join(STORED, release, "expected.json"), "utf8"),
    reviver,
  );
  const site = useSite({}, async () => {
    const location = process.env.TEST_DATABASE_URL
      ? await createTestDatabaseUrl()
      : { folder: join(scratch, release, "database") };
    await restore(location, join(STORED, release, "backup"));
    const database = await openDatabase(location);
    return { ...database, close: () => database.close().finally(location.drop) };
  });
  const holding = (cookies) => Object.assign(new Visitor(), { cookies: new Map(cookies) });
  const visitors = {
    account: new Visitor(),
    guest: holding(guestCookies),
    pupil: holding(pupilCookies),
    ...Object.fromEntries(accounts.map((name) => [name, new Visitor()])),
  };
  beforeAll(finishUpgrade);
  beforeEach(async () => {
    site.time = time;
    expect(await visitors.account.signIn("Account")).toBeNull();
    for (const name of accounts) expect(await visitors[name].signIn(name)).toBeNull();
  });

  test("shows every fact that it showed", async () => {
    for (const { who, path, input, shown } of views) {
      // The grid has taken its place, and has a test below.
      if (path === "class.results") continue;
      const [router, procedure] = path.split(".");
      expect(await visitors[who].api[router][procedure].query(input), path).toMatchObject(factsIn(shown));
    }
  });

  return { site, ...visitors, ...facts };
}

describe("data stored by 1.0.0", () => {
  const { account, guest, recoveryCode } = useStored("1.0.0", { reviver: corrected });

  test("its games with a list are still scored by code point", async () => {
    const games = await db().game.findMany({ where: { listName: { not: null } } });
    expect(new Set(games.map(({ state }) => state.rules.letters))).toEqual(new Set(["code-points"]));
  });

  test("plays on, and its recovery code works", async () => {
    const games = await account.api.game.inProgress.query();
    expect(games).toHaveLength(6);
    for (const game of games) {
      const move = { gameId: game.id, turn: game.turns.length };
      const moved = await (game.mode === "player-guesses"
        ? account.guess(game, await secretOf(game))
        : game.scoresItself
          ? account.api.game.score.mutate(move)
          : account.api.game.reply.mutate({ ...move, reply: 2 }));
      expect(moved.turns).toHaveLength(game.turns.length + 1);
    }
    const [{ id: duelId }] = await guest.api.duel.inProgress.query();
    expect((await guest.api.duel.guess.mutate({ duelId, turn: 0, word: "fungo" })).outcome).toBe("won");
    expect(
      await account.api.account.recover.mutate({ name: "Account", password: PASSWORD, recoveryCode }),
    ).toHaveProperty("recoveryCode");
  });
});

// Its views leave out what 1.0.0 showed wrongly, which these tests give the right values of.
describe("duels, challenges and classes stored by 1.0.0", () => {
  const { account, guest, ids } = useStored("1.0.0-together", {
    reviver(key, shown) {
      // A class whose teacher had deleted their account has gone, and its pupils keep their games.
      if (shown?.kind === "class" && shown.listName === "Week 2") return { ...shown, kind: "casual" };
      // A try that had been displaced at a sign-in was left open, as a second try at the word.
      if (shown?.kind === "daily" && shown.status === "playing") return { ...shown, status: "stopped" };
      if (shown?.path === "game.inProgress")
        shown.shown = shown.shown.filter(({ status }) => status === "playing");
      return corrected(key, shown);
    },
  });
  const duel = ({ api }, name) => api.duel.get.query({ duelId: ids[name] });

  test("a duel's ending is recorded where the data tells it, and its games get their true rules", async () => {
    const endings = await Promise.all(
      ["won", "resigned", "claimed"].map(async (name) => (await duel(account, name)).ending),
    );
    expect(endings).toEqual(["played", "resigned", null]);
    expect(
      await account.api.game.get.query({ gameId: (await duel(account, "resigned")).game.id }),
    ).toMatchObject({
      status: "stopped",
      difficulty: "easy",
      rules: { guessLimit: 15 },
    });
  });

  test("open duels play on, and one that a deleted account left open is ended", async () => {
    const guess = ({ api }, name, turn, word) => api.duel.guess.mutate({ duelId: ids[name], turn, word });
    expect((await guess(guest, "open", 1, "quilt")).outcome).toBe("drawn");
    expect((await guess(account, "computer", 1, "ruins")).opponent.turns).toHaveLength(2);
    await guest.api.duel.join.mutate({ duelId: ids.waiting, word: "ghost" });
    expect(await guess(account, "waiting", 0, "ghost")).toMatchObject({
      you: { turns: [{ correct: true }] },
      game: { marks: { a: "out" } },
    });
    expect((await account.api.duel.rematch.mutate({ duelId: ids.won, word: "stage" })).id).toBe(ids.rematch);
    await clearStalePlayers();
    expect(await duel(guest, "leftOpen")).toMatchObject({ outcome: "won", ending: "left" });
  });

  test("a slur that was hidden in a duel is masked for the other player", async () => {
    const { you, game } = await guest.api.duel.resign.mutate({ duelId: ids.slur });
    expect([you.secret, game.secret]).toEqual(["•••••", "•••••"]);
    expect(await guest.api.review.comparison.query({ gameId: game.id })).toBeNull();
    expect((await duel(account, "slur")).opponent.secret).toBe("cholo");
  });

  test("a deleted account's challenge, and a displaced daily, come back", async () => {
    expect((await guest.api.challenge.get.query({ challengeId: ids.challenge })).revealed).toMatchObject({
      word: "quilt",
      rows: [{ name: "Cy", you: true }],
    });
    expect(await account.api.daily.today.query()).toMatchObject({ streak: 1, game: { status: "solved" } });
  });

  test("each link is a class, whose grid holds its games", async () => {
    const classes = await account.api.class.mine.query();
    expect(classes.map(({ id, open }) => [id, open]).sort()).toEqual(
      [
        [ids.shared, true],
        [ids.withdrawn, false],
      ].sort(),
    );
    for (const { id: classId, open } of classes) {
      const { code, pupils, words } = await account.api.class.grid.query({ classId });
      const games = await db().game.findMany({ where: { pupil: { classId } } });
      const played = new Set(games.map(({ pupilId, state }) => `${pupilId} ${state.secret}`));
      expect(played.size).toBeGreaterThan(0);
      expect(
        new Set(
          pupils.flatMap(({ id, cells }) =>
            words.filter((_, at) => cells[at]).map((word) => `${id} ${word}`),
          ),
        ),
      ).toEqual(played);
      expect(code && (await guest.api.race.find.query({ code })).id).toBe(open ? classId : null);
    }
  });

  test("a withdrawn link stays dead, and a live one resumes its game", async () => {
    const start = (link) => guest.api.class.start.mutate({ shareId: ids[link], name: "max" });
    expect(await refusal(start("withdrawn"))).toMatch(/^NOT_FOUND/);
    const open = (await guest.api.game.inProgress.query()).map(({ id }) => id);
    expect(open).toContain((await start("shared")).id);
  });
});

// Its views leave out the coach's sentences and the meanings of words, which are not stored.
describe("data stored by 1.1.0", () => {
  const stored = useStored("1.1.0", {
    accounts: ["Rival", "Admin"],
    reviver(key, shown) {
      // It lost sight of the streak while yesterday's game was open.
      if (shown?.streak === 0 && shown.unfinished?.length) return { ...shown, streak: 1 };
      // It gave pupils the code of their class's race.
      if (shown?.classId && shown.hosting === false) return { ...shown, code: null };
      return withoutDailyRows(key, shown);
    },
  });
  const { site, account, guest, pupil, Rival: rival, Admin: admin, ids, identity, request } = stored;
  const solve = async (player, gameId) =>
    player.guess(await player.api.game.get.query({ gameId }), await secretOf({ id: gameId }));

  test.each(["marked", "puzzle", "spanish", "tamil", "turkish", "french"])(
    "the %s game plays on to its end",
    async (name) => expect((await solve(account, ids[name])).status).toBe("solved"),
  );

  test("a told word still scores itself, and a shared review opens", async () => {
    expect((await account.api.game.score.mutate({ gameId: ids.told, turn: 1 })).turns).toMatchObject([
      { word: "beard", jots: 0 },
      { word: "stoop", jots: 1 },
    ]);
    expect((await new Visitor().api.review.shared.query({ shareId: ids.review })).turns).toHaveLength(4);
  });

  test("a race keeps its lock and its scores, and goes on to its last round", async () => {
    const race = { raceId: ids.race };
    const { code, gameId } = await guest.api.race.get.query(race);
    expect(await refusal(new Visitor().api.race.join.mutate({ code, name: "Cy" }))).toMatch(/locked/);
    await solve(guest, gameId);
    await account.api.race.start.mutate(race);
    await solve(guest, (await guest.api.race.get.query(race)).gameId);
    site.time += 5 * MINUTE;
    expect(await account.api.race.get.query(race)).toMatchObject({
      status: "finished",
      players: [
        { name: "Bo", solved: 3, guesses: 6 },
        { name: "Rival", solved: 2, guesses: 6 },
      ],
    });
  });

  test("a rated duel's clocks run on, and its end moves the stored ratings", async () => {
    const duelId = ids.timed;
    await rival.api.duel.guess.mutate({ duelId, turn: 0, word: "pails" });
    site.time += 110 * SECOND;
    const { you, ...duel } = await account.api.duel.get.query({ duelId });
    expect(duel).toMatchObject({ outcome: "lost", ending: "timeout" });
    expect(you.ratingChange).toBeLessThan(0);
    expect(you.rating - you.ratingChange).toBe(1662);
  });

  test("a pupil resumes their word, and the grid takes it in", async () => {
    const game = await pupil.api.class.start.mutate({ shareId: ids.class, name: "amy" });
    expect(game.id).toBe(ids.pupilsGame);
    const elsewhere = () =>
      new Visitor().api.class.start.mutate({ shareId: ids.class, name: "amy", pictures: PAIR });
    expect(await refusal(elsewhere())).toMatch(/another device/);
    const { secret } = await solve(pupil, game.id);
    await pupil.api.class.choosePictures.mutate({ shareId: ids.class, pictures: PAIR });
    expect(await refusal(elsewhere())).toBe("not refused");
    const { words, pupils, toTeach } = await account.api.class.grid.query({ classId: ids.class });
    expect(pupils.find(({ name }) => name === "Amy").cells[words.indexOf(secret)]).toBe(1);
    expect(toTeach).toMatchObject([{ word: "necessary", misspellings: [{ typed: "neccessary" }] }]);
  });

  test("what was banned, withdrawn or closed stays so, until an admin lifts it", async () => {
    expect(await refusal(guest.api.challenge.get.query({ challengeId: ids.withdrawn }))).toMatch(
      /^NOT_FOUND/,
    );
    expect(await refusal(guest.api.class.get.query({ shareId: ids.closedClass }))).toMatch(/^NOT_FOUND/);
    expect(await new Visitor().signIn("Banned")).toBe("banned");
    await admin.api.admin.change.mutate({ playerId: ids.banned, change: "unban" });
    expect(await new Visitor().signIn("Banned")).toBeNull();
  });

  test("a guest who has not been back needs no secret, and an account's old cookie needs it once", async () => {
    const { id: sid } = await db().session.findFirstOrThrow({
      where: { tokenHash: null, player: { name: "Rival" } },
    });
    const { authSecret } = runtime();
    const cookie = await encode({ token: { sid }, secret: authSecret, salt: "jotto.session" });
    const member = Object.assign(new Visitor(), { cookies: new Map([["jotto.session", cookie]]) });
    expect((await member.api.account.me.query()).name).toBe("Rival");
    expect(await db().session.count({ where: { tokenHash: null, player: { name: null } } })).toBe(0);

    onTestFinished(() => void (runtime().authSecret = authSecret));
    runtime().authSecret = "the secret of a new data folder";
    expect((await member.api.account.me.query()).name).toBe("Rival");
    expect((await guest.api.account.me.query()).guestGames).toBeGreaterThan(0);
  });

  test("an outside identity finds its account, and a repeated write gets its first answer", async () => {
    expect((await accountFor(identity)).name).toBe("Outsider");
    const { result } = await (await guest.fetch("/api/trpc/game.start", request)).json();
    expect(result.data.id).toBe(ids.keyed);
  });
});

describe("data stored by 2.0.0", () => {
  const stored = useStored("2.0.0", { accounts: ["Rival", "Pest"] });
  const { account, guest, pupil, Rival: rival, Pest: pest, ids, offline } = stored;

  test("a reminder and a waiting notification are still due, and an account keeps its language", async () => {
    expect(await db().pushSubscription.findMany({ include: { messages: true } })).toMatchObject([
      { reminderHour: 18, timeZone: "Europe/Paris", messages: [{ matchId: ids.invitation }] },
    ]);
    expect((await db().player.findUnique({ where: { id: ids.account } })).locale).toBe("fr");
  });

  test("a block holds, and an invitation can be taken up", async () => {
    const invitation = { word: "ghost", opponent: "friend", rivalId: ids.account };
    expect(await refusal(pest.api.duel.create.mutate(invitation))).toMatch(/^FORBIDDEN/);
    const duel = await guest.api.duel.join.mutate({ duelId: ids.invitation, word: "fungo" });
    expect(duel).toMatchObject({ status: "playing", score: { won: 1, lost: 0 } });
  });

  test("a game from a device is not added again, and a shared list can be copied", async () => {
    const before = await account.api.history.list.query();
    await account.api.game.addOffline.mutate(offline);
    expect(await account.api.history.list.query()).toEqual(before);
    const { listId } = await rival.api.list.copy.mutate({ shareId: ids.sharedList });
    expect(await rival.api.list.get.query({ listId })).toMatchObject({ wordCount: 2, clueCount: 2 });
  });

  test("a pupil's pictures take their name on another device, where they earn more stars", async () => {
    const tablet = new Visitor();
    const start = (pictures) =>
      tablet.api.class.start.mutate({ shareId: ids.class, name: "Amy S", pictures });
    expect(await refusal(start(["dog", "sun"]))).toMatch(/pictures/);
    const game = await start(PAIR);
    expect(game.id).toBe(ids.pupilsGame);
    expect((await tablet.guess(game, await secretOf(game))).stars.earned).toBe(3);
    expect((await pupil.api.class.get.query({ shareId: ids.class })).pupil).toBeNull();
  });
});
