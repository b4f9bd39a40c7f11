import { expect, test } from "vitest";
import { DAY, MINUTE } from "../server/platform/time";
import { todaysMatch } from "../server/services/kinds/daily";
import { refusal, secretOf, useSite, Visitor } from "./site.test-support";

const site = useSite();
const FIRST = Date.UTC(2027, 0, 1);
const onDay = (number) => (site.time = FIRST + (number - 1) * DAY);

async function solveToday(player) {
  const game = await player.api.daily.start.mutate();
  return player.guess(game, await secretOf(game));
}

test("everyone has one try at one word, and sees the table only after finishing", async () => {
  onDay(1);
  const [first, second] = [await new Visitor().signUp(), new Visitor()];
  const [game, again] = await Promise.all([first.api.daily.start.mutate(), first.api.daily.start.mutate()]);
  expect(again).toMatchObject({ id: game.id, dailyNumber: 1, guessesLeft: 15 });
  const secret = await secretOf(game);
  await first.guess(game, "bitch", secret);
  expect((await first.api.daily.start.mutate()).status).toBe("solved");
  const exported = await (await first.fetch("/api/history/export?format=json")).json();
  expect(exported.games).toMatchObject([{ status: "solved", guesses: 2, secret: null, turns: [] }]);

  const results = () => second.api.daily.results.query({ number: 1 });
  expect(await refusal(results())).toMatch(/^FORBIDDEN/);
  const theirs = await second.api.daily.start.mutate();
  expect(await refusal(results())).toMatch(/^FORBIDDEN/);
  await second.api.game.resign.mutate({ gameId: theirs.id });
  expect((await results()).rows).toMatchObject([
    { name: first.name, turns: [{ word: "•••••" }, { word: secret }] },
    { name: null, you: true, status: "resigned" },
  ]);
  await first.api.account.setOffBoards.mutate({ offBoards: true });
  expect((await results()).rows).toHaveLength(1);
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

test.each([
  [6, "guest", "resigned"],
  [7, "account", "solved"],
])(
  "on day %i the %s began first, and that result alone counts after signing in",
  async (number, earlier, status) => {
    onDay(number);
    const [account, guest] = [await new Visitor().signUp(), new Visitor()];
    const plays = [
      () => solveToday(account),
      async () => {
        const { id: gameId } = await guest.guess(await guest.api.daily.start.mutate(), "pails");
        await guest.api.game.resign.mutate({ gameId });
      },
    ];
    for (const play of earlier === "guest" ? plays.reverse() : plays) {
      await play();
      site.time += MINUTE;
    }
    await guest.signIn(account.name, { keepGuestGames: "yes" });
    expect((await account.api.daily.results.query({ number })).rows).toMatchObject([
      { name: account.name, status },
    ]);
    expect((await account.api.history.list.query()).games).toHaveLength(2);
  },
);

test.each([
  [8, "guest"],
  [9, "account"],
])(
  "on day %i the %s's earlier try has no guess, and does not displace the solved one",
  async (number, idle) => {
    onDay(number);
    const players = { account: await new Visitor().signUp(), guest: new Visitor() };
    const { account, guest } = players;
    await players[idle].api.daily.start.mutate();
    site.time += MINUTE;
    const solved = await solveToday(idle === "guest" ? account : guest);
    await guest.signIn(account.name, { keepGuestGames: "yes" });
    expect(await account.api.daily.today.query()).toMatchObject({ streak: 1, game: { id: solved.id } });
    expect((await account.api.daily.start.mutate()).id).toBe(solved.id);
    expect(await account.api.game.inProgress.query()).toEqual([]);
  },
);

test("no word comes twice within a year", async () => {
  const words = new Set();
  for (let number = 10; number < 376; number++) {
    onDay(number);
    words.add((await todaysMatch()).secret);
  }
  expect(words.size).toBe(366);
});
