// Each folder in stored/ holds what one release stored, and what it showed of it. Never change one: add another.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openDatabase, restore } from "@jotto/database";
import { PASSWORD } from "@jotto/harness";
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { secretOf, useSite, Visitor } from "./site.test-support";

const STORED = join(import.meta.dirname, "stored");
const scratch = mkdtempSync(join(tmpdir(), "jotto-stored-"));
afterAll(() => rmSync(scratch, { recursive: true }));

describe.each(readdirSync(STORED))("data stored by %s", (release) => {
  const { time, recoveryCode, guestCookies, views } = JSON.parse(
    readFileSync(join(STORED, release, "expected.json"), "utf8"),
  );
  const site = useSite({}, async () => {
    const location = { folder: join(scratch, release, "database") };
    await restore(location, join(STORED, release, "backup"));
    return openDatabase(location);
  });
  const account = new Visitor();
  const guest = Object.assign(new Visitor(), { cookies: new Map(guestCookies) });
  beforeEach(async () => {
    site.time = time;
    expect(await account.signIn("Account")).toBeNull();
  });

  test("shows all that it showed", async () => {
    for (const { who, path, input, shown } of views) {
      const [router, procedure] = path.split(".");
      expect(await { account, guest }[who].api[router][procedure].query(input), path).toMatchObject(shown);
    }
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
