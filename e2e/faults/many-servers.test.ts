import { describe, expect, onTestFinished, test } from "vitest";
import { canCreateCluster } from "../../scripts/postgres.js";
import { Server } from "@jotto/harness";
import { startLiveDuel } from "./duel";
import { outcomeOf, Player, wordsOf } from "./player";
import { useTwoServers } from "./two-servers";

const FIFTY_WORDS = `pails ruins tires flips fools fungo cakes boats lamps ducks wings hills maths vines jokes
  bells birds bones books boots cards coats cooks desks dolls doors farms flags frogs games gates girls goats hands
  kings lakes lions masks nails parks pears rings roads rocks seeds ships socks songs tents walls`.split(
  /\s+/,
);

const tally = (outcomes) =>
  outcomes.reduce((counts, outcome) => ({ ...counts, [outcome]: (counts[outcome] ?? 0) + 1 }), {});

describe.runIf(canCreateCluster())("two processes on one PostgreSQL", () => {
  const site = useTwoServers();
  const either = (index) => (index % 2 ? site.one : site.two);

  test("a session begun on one holds on the other, and ends on both", async () => {
    const ada = await new Player(site.one).signUp("Ada");
    const copy = new Player(site.one, new Map(ada.cookies));
    expect(await ada.at(site.two).query("account.me")).toMatchObject({ name: "Ada" });
    expect(await outcomeOf(copy.query("account.settings"))).toBe("ok");
    await ada.at(site.two).signOut();
    expect(await outcomeOf(copy.query("account.settings"))).toBe("UNAUTHORIZED");
  });

  test("a rate limit counts the calls to both", async () => {
    // A recovery with no name is refused at once, and counts all the same. The window is ten minutes.
    const outcomes = [];
    for (let call = 0; call < 42; call++)
      outcomes.push(await outcomeOf(new Player(either(call)).mutate("account.recover")));
    expect(tally(outcomes)).toEqual({ BAD_REQUEST: 40, TOO_MANY_REQUESTS: 2 });
  });

  test("the daily word is the same, though both draw it at once", async () => {
    const players = [0, 1, 2, 3, 4, 5].map((index) => new Player(either(index)));
    const day = () => new Date().getUTCDate();
    const firstDay = day();
    const games = await Promise.all(players.map((player) => player.mutate("daily.start")));
    const days = day() === firstDay ? 1 : 2;
    const ends = await Promise.all(
      players.map((player, i) => player.mutate("game.resign", { gameId: games[i].id })),
    );
    expect(ends[0].secret).toMatch(/^[a-z]{5}$/);
    expect(new Set(ends.map(({ secret }) => secret)).size).toBeLessThanOrEqual(days);
  });

  test("a move in a duel reaches the stream on the other process", async () => {
    const { move } = await startLiveDuel(new Player(site.one), new Player(site.two));
    for (const seen of [await move(), await move()]) {
      expect(seen.yourTurn).toBe(true);
      expect(wordsOf(seen.opponent)).toEqual(["pails"]);
    }
  });

  test("of 50 racing moves on one turn, exactly one counts", async () => {
    const guest = new Player(site.one);
    const game = await guest.start();
    const outcomes = await Promise.all(
      FIFTY_WORDS.map((word, i) => outcomeOf(guest.at(either(i)).guess(game, word))),
    );
    expect(tally(outcomes)).toEqual({ ok: 1, CONFLICT: 49 });
    expect(wordsOf(await guest.query("game.get", { gameId: game.id }))).toEqual([
      FIFTY_WORDS[outcomes.indexOf("ok")],
    ]);
  });

  test("a process with another secret is refused while they live, and starts once they are gone", async () => {
    const third = new Server();
    onTestFinished(() => third.remove());
    // With no AUTH_SECRET, it makes one of its own.
    const settings = { DATABASE_URL: site.cluster.url };
    await expect(third.start(settings)).rejects.toThrow(
      /^Another Jotto process .* the same AUTH_SECRET[^\n]*$/,
    );
    expect(third.child.exitCode).toBe(1);

    expect(await site.one.stop("SIGTERM")).toBe(0);
    await site.two.stop("SIGKILL");
    await third.start(settings);
  });
});
