import { describe, expect, test } from "vitest";
import { canCreateCluster } from "../../scripts/postgres.js";
import { startLiveDuel } from "./duel";
import { outcomeOf, Player, wordsOf } from "./player";
import { useTwoServers } from "./two-servers";
import { until } from "./until";

const TRY_AGAIN = { code: "SERVICE_UNAVAILABLE", message: expect.stringContaining("Try again") };

describe.runIf(canCreateCluster())("PostgreSQL goes away in mid-game", () => {
  const site = useTwoServers();

  test.for([
    ["stop", "fast"],
    ["crash", "immediate"],
  ])("after a %s, nobody is signed out, and play and a live duel resume", async ([name, mode]) => {
    const member = await new Player(site.one).signUp(`Ada ${name}`);
    const guest = new Player(site.two);
    const game = await member.guess(await member.start());
    const duel = await startLiveDuel(member, guest);

    await site.cluster.stop(mode);
    await expect(member.guess(game)).rejects.toMatchObject(TRY_AGAIN);
    await expect(guest.query("duel.get", { duelId: duel.duelId })).rejects.toMatchObject(TRY_AGAIN);
    // With no cookie, the first query is the rate limiter's.
    await expect(new Player(site.one).start()).rejects.toMatchObject(TRY_AGAIN);
    expect((await member.fetch("/api/health")).status).toBe(503);
    await member.fetch("/api/auth/session");
    const heard = duel.streams.map((stream) => stream.changes());

    await site.cluster.start();
    expect(await member.query("account.me")).toMatchObject({ name: `Ada ${name}` });
    expect(wordsOf(await member.guess(game))).toEqual(["pails", "ruins"]);
    // The streams stayed open, and tell their browsers to catch up.
    await until(() => duel.streams.every((stream, index) => stream.changes() > heard[index]));
    for (const seen of [await duel.move(), await duel.move()])
      expect(wordsOf(seen.opponent)).toEqual(["pails"]);
  });

  test("while it is frozen, health, a move and a page each answer 503, and then play resumes", async () => {
    const player = new Player(site.one);
    const game = await player.start();
    const thaw = site.cluster.freeze();
    try {
      const [health, page] = await Promise.all([
        player.fetch("/api/health"),
        player.fetch("/"),
        expect(player.guess(game)).rejects.toMatchObject(TRY_AGAIN),
      ]);
      expect([health.status, page.status, (await player.fetch("/daily")).status]).toEqual([503, 503, 503]);
      expect(await page.text()).toContain("cannot reach its database");
    } finally {
      thaw();
    }
    for (const server of [site.one, site.two])
      await until(async () => (await player.at(server).fetch("/api/health")).ok);
    expect(wordsOf(await player.guess(game))).toEqual(["pails"]);
  });

  test.for(["fast", "immediate"])("requests cut off by a stop (%s) can all be retried", async (mode) => {
    const outcomes = new Set();
    let restarted = false;
    async function keepPlaying(player) {
      // A duel's writes are transactions, and a game's are single statements.
      const duel = () =>
        player.mutate("duel.create", { word: "fruit", opponent: "computer", strategy: "random" });
      const resign = ({ id }) => player.mutate("duel.resign", { duelId: id });
      while (!restarted) {
        outcomes.add(await outcomeOf(player.start().then(player.guess)));
        outcomes.add(await outcomeOf(duel().then(resign)));
      }
    }
    const players = [site.one, site.two, site.one, site.two].map((server) => new Player(server));
    for (const player of players) await player.start();
    const load = Promise.all(players.map(keepPlaying));
    try {
      await until(() => outcomes.has("ok"));
      await site.cluster.stop(mode);
      await until(() => outcomes.has("SERVICE_UNAVAILABLE"));
      await site.cluster.start();
    } finally {
      restarted = true;
      await load;
    }
    outcomes.delete("TOO_MANY_REQUESTS");
    const unexpected = (site.one.log + site.two.log).match(/.*unexpected error.*/g);
    expect([...outcomes], String(unexpected)).toEqual(["ok", "SERVICE_UNAVAILABLE"]);
  });
});
