import { PASSWORD } from "@jotto/harness";
import { expect, test } from "vitest";
import { refusal, useSite, Visitor } from "@/server/api/site.test-support";
import { clearOldReceipts } from "@/server/platform/receipts";
import { db } from "@/server/platform/runtime";

const site = useSite({ JOTTO_RATE_LIMITS: "on" });

const nameOf = async (visitor) => (await visitor.api.account.me.query()).name;
const gameIds = async (visitor) => (await visitor.api.game.inProgress.query()).map(({ id }) => id);

test("signing up keeps the guest's games and ends the guest's cookie", async () => {
  const visitor = new Visitor();
  const game = await visitor.start();
  const asGuest = visitor.copy();
  await visitor.signUp("Ada");
  expect([await nameOf(visitor), await gameIds(visitor)]).toEqual(["Ada", [game.id]]);
  expect(visitor.cookies.has("jotto.guest")).toBe(false);
  expect(await gameIds(asGuest)).toEqual([]);
});

test.each([
  ["yes", 1],
  ["no", 0],
])("signing in moves a guest's games only when asked: %s", async (keepGuestGames, count) => {
  const { name } = await new Visitor().signUp();
  const visitor = new Visitor();
  await visitor.start();
  const asGuest = visitor.copy();
  expect(await visitor.signIn(name.toUpperCase(), { keepGuestGames })).toBeNull();
  expect(await gameIds(visitor)).toHaveLength(count);
  expect(await gameIds(asGuest)).toEqual([]);
});

test("a guest cookie that was altered is worth nothing", async () => {
  const visitor = new Visitor();
  await visitor.start();
  visitor.cookies.set("jotto.guest", `${visitor.cookies.get("jotto.guest").split(".")[0]}.${"A".repeat(43)}`);
  expect(await gameIds(visitor)).toEqual([]);
});

test("names are unique whatever their case", async () => {
  await new Visitor().signUp("Straße");
  expect(await refusal(new Visitor().signUp("STRASSE"))).toBe("CONFLICT: The name “STRASSE” is taken.");
});

test.each([
  ["x", PASSWORD, "2 to 24"],
  ["<b>bold</b>", PASSWORD, "starts with a letter"],
  ["shithead", PASSWORD, "may offend"],
  ["Grace", "short", "8 to 128"],
  ["Grace", "long enough ".repeat(11), "8 to 128"],
  ["Grace", "Password1", "too common"],
  ["Grace", "aaaaaaaaaa", "too common"],
  ["Grace Hopper", "grace hopper", "differ from your name"],
])("%j with the password %j is refused", async (name, password, cause) => {
  expect(await refusal(new Visitor().api.account.register.mutate({ name, password }))).toContain(cause);
});

test("a session ends on the server at sign-out, and when it expires", async () => {
  const visitor = await new Visitor().signUp();
  const sameCookies = visitor.copy();
  site.time = Date.now() + 91 * 86_400_000;
  expect(await nameOf(sameCookies)).toBeNull();
  site.time = null;
  expect(await nameOf(sameCookies)).toBe(visitor.name);
  await visitor.signOut();
  expect(await nameOf(sameCookies)).toBeNull();
});

test("a recovery code resets the password once, and ends every session", async () => {
  const owner = await new Visitor().signUp();
  const { name } = owner;
  const password = "another fine mess 12";
  const recover = (recoveryCode) =>
    new Visitor().api.account.recover.mutate({ name, password, recoveryCode });
  const { recoveryCode } = await recover(owner.recoveryCode.toLowerCase().replaceAll("-", " "));
  expect(await nameOf(owner)).toBeNull();
  expect(await new Visitor().signIn(name)).toBe("credentials");
  expect(await new Visitor().signIn(name, { password })).toBeNull();
  expect(await refusal(recover(owner.recoveryCode))).toMatch(/do not match/);
  expect(await refusal(recover(recoveryCode))).toBe("not refused");
});

test("guessing at a password is cut off, without locking out the owner elsewhere", async () => {
  const { name } = await new Visitor().signUp();
  const guesser = new Visitor("192.0.2.66");
  for (let tries = 0; tries < 10; tries++)
    expect(await guesser.signIn(name, { password: "no" })).toBe("credentials");
  expect(await guesser.signIn(name)).toBe("too-many-tries");
  expect(await new Visitor().signIn(name)).toBeNull();
});

test("35 pupils behind one address all play, sign up and play on", async () => {
  const turns = await Promise.all(
    Array.from({ length: 35 }, async () => {
      const pupil = new Visitor("192.0.2.35");
      const game = await pupil.start();
      return (await (await pupil.signUp()).guess(game, "pails")).turns.length;
    }),
  );
  expect(turns).toEqual(Array(35).fill(1));
});

test("look-alike punctuation makes one name, and older names that clash each stay reachable", async () => {
  await new Visitor().signUp("D’Arcy–Lee");
  expect(await new Visitor().signIn("d'arcy-lee")).toBeNull();
  expect(await refusal(new Visitor().signUp("D`Arcy-Lee"))).toMatch(/is taken/);

  const [plain, curly] = [await new Visitor().signUp("O'Neil"), await new Visitor().signUp("Curly")];
  const password = "another fine mess 12";
  await curly.api.account.changePassword.mutate({ password: PASSWORD, newPassword: password });
  await db().player.update({ where: { nameKey: "curly" }, data: { name: "O’Neil", nameKey: "o’neil" } });
  for (const typed of ["O'Neil", "O’Neil"]) {
    for (const [fields, name] of [
      [{}, plain.name],
      [{ password }, "O’Neil"],
    ]) {
      const visitor = new Visitor();
      await visitor.signIn(typed, fields);
      expect(await nameOf(visitor)).toBe(name);
    }
  }
});

test("a reset ends a lock-out at every address, and a new code needs the password", async () => {
  const owner = await new Visitor().signUp();
  const tablet = new Visitor("192.0.2.67");
  for (let tries = 0; tries < 11; tries++) await tablet.signIn(owner.name, { password: "no" });
  expect(await refusal(owner.api.account.renewRecoveryCode.mutate({ password: "no" }))).toMatch(
    /not your current/,
  );
  const { recoveryCode } = await owner.api.account.renewRecoveryCode.mutate({ password: PASSWORD });
  await new Visitor().api.account.recover.mutate({ name: owner.name, password: PASSWORD, recoveryCode });
  expect(await tablet.signIn(owner.name)).toBeNull();
});

test("a repeated sign-up gives the same code, which its receipt does not show", async () => {
  const send = (key) =>
    new Visitor().fetch("/api/trpc/account.register", {
      method: "POST",
      headers: { "content-type": "application/json", "idempotency-key": key },
      body: JSON.stringify({ name: "Twice", password: PASSWORD }),
    });
  const answers = await Promise.all(
    [1, 2, 3].map(async () => (await (await send("k".repeat(32))).json()).result.data),
  );
  expect(new Set(answers.map(({ recoveryCode }) => recoveryCode)).size).toBe(1);
  const [{ answer }] = await db().receipt.findMany();
  expect(answer + atob(answer)).not.toContain(answers[0].recoveryCode);
  expect([(await send("j".repeat(32))).status, (await send("short")).status]).toEqual([409, 400]);
  site.time = Date.now() + 61 * 60_000;
  await clearOldReceipts();
  expect(await db().receipt.count()).toBe(0);
});

test("a newcomer whose answer was lost is given the same game and its guest, however many copies come at once", async () => {
  const browsers = [new Visitor(), new Visitor(), new Visitor()];
  const start = { mode: "player-guesses", difficulty: "easy" };
  const games = await Promise.all(
    browsers.map((browser) => browser.mutate("game.start", start, "n".repeat(32))),
  );
  for (const browser of browsers) expect(await gameIds(browser)).toEqual([games[0].id]);
});

test("a repeated upload makes one list, and each write of a repeated batch is made once", async () => {
  const owner = await new Visitor().signUp();
  const headers = { "content-type": "application/json", "idempotency-key": "u".repeat(32) };
  const post = async (path, body) => (await owner.fetch(path, { method: "POST", headers, body })).json();
  const start = { mode: "player-guesses", difficulty: "easy" };
  const send = async () => [
    await post("/api/lists/upload?name=Once", "knee wrist"),
    await post("/api/trpc/game.start,game.start?batch=1", JSON.stringify({ 0: start, 1: start })),
  ];
  expect(await send()).toEqual(await send());
  expect([(await owner.api.list.mine.query()).lists.length, (await gameIds(owner)).length]).toEqual([1, 2]);
});
