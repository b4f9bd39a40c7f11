import { loadDictionary } from "@jotto/words/dictionaries";
import { describe, expect, test } from "vitest";
import { refusal, secretOf, useSite, Visitor } from "@/server/api/site.test-support";
import { DAY, HOUR, MINUTE } from "@/server/platform/time";
import { todaysMatch } from "./daily";

const site = useSite();
const FIRST = Date.UTC(2027, 0, 1);
const onDay = (number) => (site.time = FIRST + (number - 1) * DAY);

async function solveToday(player, timeZone) {
  const game = await player.api.daily.start.mutate({ timeZone });
  return player.guess(game, await secretOf(game));
}

test("a site's first word is #1, even for those to whom it is still yesterday", async () => {
  onDay(1);
  for (const timeZone of ["UTC", "America/Los_Angeles"]) {
    expect((await new Visitor().api.daily.today.query({ timeZone })).number).toBe(1);
    expect((await new Visitor().api.daily.start.mutate({ timeZone })).dailyNumber).toBe(1);
  }
});

test("everyone has one try at one word, and sees how everyone did, with no names, only after finishing", async () => {
  onDay(1);
  const [first, second] = [await new Visitor().signUp(), new Visitor()];
  const [game, again] = await Promise.all([first.api.daily.start.mutate(), first.api.daily.start.mutate()]);
  expect(again).toMatchObject({ id: game.id, dailyNumber: 1, guessesLeft: 15 });
  const secret = await secretOf(game);
  await first.guess(game, "bitch", secret);
  expect((await first.api.daily.start.mutate()).status).toBe("solved");
  const exported = await (await first.fetch("/api/history/export?format=json")).json();
  expect(exported.games).toMatchObject([
    {
      status: "solved",
      guesses: 2,
      secret: null,
      turns: [],
      note: expect.stringMatching(/others can still play/),
    },
  ]);

  const results = () => second.api.daily.results.query({ number: 1 });
  expect(await refusal(results())).toMatch(/^FORBIDDEN/);
  const theirs = await second.api.daily.start.mutate();
  expect(await refusal(results())).toMatch(/^FORBIDDEN/);
  await second.api.game.resign.mutate({ gameId: theirs.id });
  for (let more = 0; more < 2; more++) await solveToday(new Visitor());
  expect(await results()).toEqual({
    players: 4,
    rivals: [],
    solvedIn: [
      { guesses: 1, players: 2 },
      { guesses: 2, players: 1 },
    ],
    you: { status: "resigned", guesses: 0, standing: { better: 3, same: 0, worse: 0 } },
  });
  expect((await first.api.daily.results.query({ number: 1 })).you.standing).toEqual({
    better: 2,
    same: 0,
    worse: 1,
  });
});

test("a game begun at 23:59 counts for its own day, and the streak lasts until a day is missed", async () => {
  const player = new Visitor();
  site.time = onDay(3) - MINUTE;
  const late = await player.api.daily.start.mutate();
  site.time += 2 * MINUTE;
  expect((await player.api.daily.today.query()).unfinished).toMatchObject([{ id: late.id, number: 2 }]);
  expect(await refusal(player.api.daily.results.query({ number: 1 }))).toMatch(
    /You did not play daily word #1/,
  );
  expect(await player.guess(late, await secretOf(late))).toMatchObject({ status: "solved", dailyNumber: 2 });
  expect(await player.api.daily.today.query()).toMatchObject({
    number: 3,
    game: null,
    streak: 1,
    nextAt: "2027-01-04T00:00:00.000Z",
  });
  await solveToday(player);
  onDay(4);
  expect((await player.api.daily.today.query()).streak).toBe(2);
  onDay(5);
  expect((await player.api.daily.today.query()).streak).toBe(0);
});

describe("of a guest's try and an account's, after signing in", () => {
  const PLAYS = {
    "is untouched": (_player, game) => game,
    "is open": (player, game) => player.guess(game, "pails"),
    "is solved": async (player, game) => player.guess(game, await secretOf(game)),
    "is given up": ({ api }, { id }) => api.game.resign.mutate({ gameId: id }),
  };
  let number = 600;

  test.each([
    ["guest", "is open", "is solved", "account"],
    ["guest", "is solved", "is given up", "account"],
    ["guest", "is given up", "is solved", "account"],
    ["guest", "is untouched", "is solved", "account"],
    ["guest", "is open", "is open", "guest"],
    ["account", "is given up", "is solved", "account"],
    ["account", "is open", "is given up", "guest"],
    ["account", "is untouched", "is solved", "guest"],
    ["account", "is untouched", "is open", "guest"],
    ["account", "is open", "is open", "account"],
  ])("the %s's began first and %s, and the other %s: the %s's counts", async (first, one, other, counts) => {
    onDay(number++);
    const players = { account: await new Visitor().signUp(), guest: new Visitor() };
    const games = {};
    for (const [who, play] of [
      [first, one],
      [first === "guest" ? "account" : "guest", other],
    ]) {
      games[who] = await PLAYS[play](players[who], await players[who].api.daily.start.mutate());
      site.time += MINUTE;
    }
    const { api, name } = players.account;
    await players.guest.signIn(name, { keepGuestGames: "yes" });

    const { id, status } = games[counts];
    expect(await api.daily.today.query()).toMatchObject({
      streak: Number(status === "solved"),
      game: { id, status },
    });
    expect((await api.daily.start.mutate()).id).toBe(id);
    const history = (await api.history.list.query()).games;
    expect(history).toHaveLength(one === "is untouched" ? 1 : 2);
    // The spare is no second try, and gives away no word that is still being looked for.
    expect(history.filter((game) => game.id !== id && game.status === "playing")).toEqual([]);
    if (status === "playing") expect(history.filter(({ secret }) => secret)).toEqual([]);
  });
});

test("no word comes twice within a year", async () => {
  const words = new Set();
  for (let number = 10; number < 376; number++) {
    onDay(number);
    words.add((await todaysMatch({ timeZone: "UTC", language: "en" })).secret);
  }
  expect(words.size).toBe(366);
});

describe("time zones", () => {
  const [EAST, LONDON, CALIFORNIA, WEST] = [
    "Pacific/Kiritimati",
    "Europe/London",
    "America/Los_Angeles",
    "Pacific/Pago_Pago",
  ];
  const today = ({ api }, timeZone) => api.daily.today.query({ timeZone });

  test("the word turns at the player's own midnight, and a date has one word everywhere", async () => {
    site.time = onDay(400) + HOUR;
    const player = new Visitor();
    expect(await today(player, CALIFORNIA)).toMatchObject({
      number: 399,
      nextAt: "2028-02-04T08:00:00.000Z",
    });
    const early = await solveToday(new Visitor(), EAST);
    site.time += 7 * HOUR;
    expect(await solveToday(player, CALIFORNIA)).toMatchObject({ dailyNumber: 400, secret: early.secret });
  });

  test("a day on which the clocks change still ends at midnight", async () => {
    site.time = Date.parse("2028-03-12T09:00Z");
    expect((await today(new Visitor(), CALIFORNIA)).nextAt).toBe("2028-03-13T07:00:00.000Z");
  });

  test("changing zone gives no second try, and breaks no streak", async () => {
    site.time = onDay(450) + 10.5 * HOUR;
    const player = new Visitor();
    expect((await solveToday(player, WEST)).dailyNumber).toBe(449);
    site.time += HOUR;
    const game = await solveToday(player, EAST);
    expect(game.dailyNumber).toBe(451);
    for (const timeZone of [EAST, LONDON, WEST]) expect((await today(player, timeZone)).streak).toBe(2);
    site.time += DAY;
    expect((await player.api.daily.start.mutate({ timeZone: LONDON })).id).toBe(game.id);
    site.time += 2 * DAY;
    expect((await today(player, EAST)).streak).toBe(0);
  });

  test.each([
    [-210, 459, "2028-04-04T03:30:00.000Z"],
    [345, 460, "2028-04-04T18:15:00.000Z"],
  ])("a zone that the server does not know goes by its offset, %i", async (utcOffset, number, nextAt) => {
    onDay(460);
    const [player, place] = [new Visitor(), { timeZone: "Mars/Olympus", utcOffset }];
    const game = await player.api.daily.start.mutate(place);
    await player.guess(game, await secretOf(game));
    expect(await player.api.daily.today.query(place)).toMatchObject({ number, nextAt, streak: 1 });
  });

  test.each(["Mars/Olympus", "+23:00", ""])("“%s” is no time zone", async (timeZone) => {
    expect(await refusal(today(new Visitor(), timeZone))).toMatch(/^BAD_REQUEST.*time zone/);
  });
});

test("a missed day can be played, outside the streak and the table", async () => {
  onDay(500);
  const [player, punctual] = [new Visitor(), new Visitor()];
  const { secret } = await solveToday(punctual);
  onDay(501);
  await solveToday(player);
  const start = (number) => player.api.daily.start.mutate({ number });
  expect(await player.guess(await start(500), secret)).toMatchObject({ status: "solved", dailyNumber: 500 });
  expect((await player.api.daily.today.query()).streak).toBe(1);
  expect(await player.api.daily.results.query({ number: 500 })).toMatchObject({
    players: 1,
    solvedIn: [{ guesses: 1, players: 1 }],
    you: { status: "solved", standing: null },
  });
  expect(await player.api.daily.calendar.query()).toMatchObject({
    number: 501,
    date: "2028-05-15",
    tries: [
      { number: 501, late: false },
      { number: 500, late: true, status: "solved", guesses: 1 },
    ],
  });
  expect((await start(480)).dailyNumber).toBe(480);
  for (const number of [502, 0, 2 ** 40]) expect(await refusal(start(number))).toMatch(/^FORBIDDEN/);
});

test("the streak stands during a game that crosses midnight, and falls if that is left for a later word", async () => {
  const player = new Visitor();
  const streak = async () => (await player.api.daily.today.query()).streak;
  for (const number of [503, 504]) {
    onDay(number);
    await solveToday(player);
  }
  site.time = onDay(506) - MINUTE;
  await player.api.daily.start.mutate();
  site.time += 2 * MINUTE;
  expect(await streak()).toBe(2);
  await solveToday(player);
  expect(await streak()).toBe(1);
});

test("par is the same for everyone", async () => {
  onDay(510);
  const pars = [];
  for (const player of [new Visitor(), new Visitor()])
    pars.push(await player.api.review.comparison.query({ gameId: (await solveToday(player)).id }));
  expect(pars[0].at(-1).correct).toBe(true);
  expect(pars[1]).toEqual(pars[0]);
});

test("a streak is counted past the first page of tries", async () => {
  const player = new Visitor();
  for (let number = 520; number < 572; number++) {
    onDay(number);
    await solveToday(player);
  }
  expect((await player.api.daily.today.query()).streak).toBe(52);
});

test("each language has its own word, try, streak and table, under the date's one number", async () => {
  const [player, english] = [new Visitor(), new Visitor()];
  async function solve(language) {
    const game = await player.api.daily.start.mutate({ language });
    return player.guess(game, await secretOf(game));
  }
  onDay(700);
  await solve("es");
  onDay(701);
  await solveToday(english);
  const games = await Promise.all(["es", "fr", "de"].map(solve));
  expect(games.map(({ dailyNumber, rules }) => [dailyNumber, rules.language])).toEqual([
    [701, "es"],
    [701, "fr"],
    [701, "de"],
  ]);
  for (const { secret, rules } of games)
    expect((await loadDictionary(rules.language)).secrets).toContain(secret);
  const streakIn = async (language) => (await player.api.daily.today.query({ language })).streak;
  expect(await Promise.all([undefined, "es", "fr"].map(streakIn))).toEqual([0, 2, 1]);
  expect((await player.api.daily.calendar.query({ language: "es" })).tries).toMatchObject([
    { number: 701 },
    { number: 700 },
  ]);
  expect((await player.api.daily.results.query({ number: 701, language: "es" })).players).toBe(1);
  expect(await refusal(player.api.daily.results.query({ number: 701 }))).toMatch(/Finish this word first/);
  expect(await refusal(english.api.daily.results.query({ number: 701, language: "es" }))).toMatch(
    /Finish this word first/,
  );
  expect((await player.api.daily.start.mutate()).status).toBe("playing");
});
