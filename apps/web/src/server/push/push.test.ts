import { createPublicKey, verify } from "node:crypto";
import { PushService } from "@jotto/harness";
import { afterAll, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { refusal, useSite, Visitor } from "@/server/api/site.test-support";
import { remindOfDaily } from "@/server/kinds/daily/daily";
import { begin, create, guess, newRivals, showBoard } from "@/server/kinds/duel/duels.test-support";
import { db } from "@/server/platform/runtime";
import { DAY, HOUR, MINUTE, SECOND } from "@/server/platform/time";
import { sendNotices } from "./outbox";

const site = useSite();
const service = new PushService();
const posted = [];

beforeAll(async () => {
  await service.start();
  const { fetch } = globalThis;
  vi.stubGlobal("fetch", (address, init) => {
    posted.push(address);
    return fetch(service.url + new URL(address).pathname, init);
  });
});
beforeEach(async () => {
  site.time = Date.now();
  posted.length = 0;
  await db().pushSubscription.deleteMany();
});
afterAll(() => {
  vi.unstubAllGlobals();
  return service.stop();
});

async function subscribed({ api }, choices) {
  const inbox = service.newInbox();
  await api.push.subscribe.mutate({ ...inbox.subscription, ...choices });
  return inbox;
}

/** What has come since the last look. */
async function newsIn(inbox) {
  await sendNotices();
  return inbox.messages.splice(0).map(({ body }) => body);
}

/** It is Bo's turn, and a message waits to say so. */
async function bosTurn() {
  const [ann, bo] = [new Visitor(), new Visitor()];
  const duelId = await begin(ann, bo, { name: "Ann" });
  const inbox = await subscribed(bo);
  await guess(ann, duelId, "pails");
  return { ann, bo, duelId, inbox };
}

test("an invitation, each turn and the result reach whoever did not cause them, with no word", async () => {
  const { ann, bo, boId } = await newRivals();
  const [anns, bos] = [await subscribed(ann), await subscribed(bo)];
  const news = async () => [await newsIn(anns), await newsIn(bos)];
  const { id: duelId } = await create(ann, { rivalId: boId });
  expect(posted).toEqual([]);
  await sendNotices();
  expect(bos.messages.splice(0)).toEqual([
    { title: "An invitation", body: "Ann (guest) wants a duel.", path: `/duel/${duelId}`, count: 1 },
  ]);
  await bo.api.duel.join.mutate({ duelId, word: "fungo" });
  expect(await news()).toEqual([["Bo (guest) has joined your duel."], []]);
  await guess(ann, duelId, "pails");
  expect(await news()).toEqual([[], ["Ann (guest) has made a guess."]]);
  await guess(bo, duelId, "radii");
  expect(await news()).toEqual([["Bo (guest) won your duel."], []]);
  await bo.api.duel.callOff.mutate({ duelId: (await create(ann, { rivalId: boId })).id });
  expect(await news()).toEqual([["Bo (guest) has declined your duel."], []]);
});

test("a message is in the language that its browser last subscribed in", async () => {
  const [ann, bo] = [new Visitor().speaking("de"), new Visitor().speaking("es")];
  const duelId = await begin(ann, bo, { name: "Ann" });
  const inbox = await subscribed(bo);
  await guess(ann, duelId, "pails");
  await sendNotices();
  expect(inbox.messages.splice(0)).toMatchObject([
    { title: "Te toca", body: "Ann (invitado) ha hecho un intento." },
  ]);
  await bo.speaking("fr").api.push.subscribe.mutate(inbox.subscription);
  await guess(bo, duelId, "ghost");
  await guess(ann, duelId, "ghost", 1);
  expect(await newsIn(inbox)).toEqual(["Ann (invité) a fait un essai."]);
});

test("a message is signed with the key that browsers are given", async () => {
  const { bo, inbox } = await bosTurn();
  await sendNotices();
  const [, head, claims, signature, key] = /^vapid t=(.+)\.(.+)\.(.+), k=(.+)$/.exec(
    inbox.headers.authorization,
  );
  expect(key).toBe((await bo.api.push.status.query()).publicKey);
  const [x, y] = [1, 33].map((at) => Buffer.from(key, "base64url").toString("base64url", at, at + 32));
  const verifier = {
    key: createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } }),
    dsaEncoding: "ieee-p1363",
  };
  expect(
    verify("sha256", Buffer.from(`${head}.${claims}`), verifier, Buffer.from(signature, "base64url")),
  ).toBe(true);
  expect(JSON.parse(Buffer.from(claims, "base64url")).aud).toBe("https://fcm.googleapis.com");
});

test("servers that all look at once send it once", async () => {
  const { inbox } = await bosTurn();
  await Promise.all(Array.from({ length: 6 }, () => sendNotices()));
  expect(await newsIn(inbox)).toHaveLength(1);
});

test("nothing goes to someone who is looking, but one who has only just left is told", async () => {
  const { ann, bo, duelId, inbox } = await bosTurn();
  for (const [turn, word, stays] of [
    [1, "ghost", true],
    [2, "smile", false],
  ]) {
    await guess(bo, duelId, word, turn - 1);
    await showBoard(bo, duelId);
    site.time += SECOND;
    await guess(ann, duelId, word, turn);
    expect(await newsIn(inbox)).toEqual([]);
    site.time += 4 * SECOND;
    if (stays) await showBoard(bo, duelId);
    site.time += 2 * SECOND;
    expect(await newsIn(inbox)).toHaveLength(stays ? 0 : 1);
  }
});

test("a kind that is turned off is not sent, nor is anything once the browser has unsubscribed or signed out", async () => {
  const [ann, bo] = [new Visitor(), await new Visitor().signUp()];
  const inbox = await subscribed(bo, { topics: ["results"] });
  async function resign() {
    const duelId = await begin(ann, bo, { name: "Ann" });
    await guess(ann, duelId, "pails");
    expect(await newsIn(inbox)).toEqual([]);
    await ann.api.duel.resign.mutate({ duelId });
  }
  await resign();
  expect(await newsIn(inbox)).toEqual(["You beat Ann (guest)."]);
  await bo.api.push.unsubscribe.mutate();
  await resign();
  expect(await newsIn(inbox)).toEqual([]);
  await bo.api.push.subscribe.mutate({ ...inbox.subscription, topics: ["results"] });
  await resign();
  await bo.signOut();
  expect([await newsIn(inbox), await db().pushSubscription.count()]).toEqual([[], 0]);
});

test("a browser that is handed on tells only its latest person", async () => {
  const { inbox } = await bosTurn();
  const next = new Visitor();
  await next.start();
  await next.api.push.subscribe.mutate(inbox.subscription);
  expect(await newsIn(inbox)).toEqual([]);
});

test.each([
  [404, 1, 0],
  [410, 1, 0],
  [403, 1, 1],
  [307, 1, 1],
  [429, 4, 1],
  [500, 4, 1],
  ["hang", 1, 1],
])("a service that answers %s is tried %i times, and keeps %i subscriptions", async (answer, tries, kept) => {
  const { inbox } = await bosTurn();
  inbox.answer = answer;
  for (let hours = 0; hours < 6; hours++, site.time += HOUR) await sendNotices();
  expect([inbox.messages.length, await db().pushSubscription.count(), service.strays]).toEqual([
    tries,
    kept,
    0,
  ]);
  expect(site.logged.join()).not.toContain(inbox.id);
});

test("only the known services are taken, and no other address is connected to", async () => {
  const player = await new Visitor().signUp();
  const { keys } = service.newInbox().subscription;
  const give = (endpoint, given = keys) =>
    refusal(player.api.push.subscribe.mutate({ endpoint, keys: given }));
  for (const endpoint of [
    `${service.url}/x`,
    "http://fcm.googleapis.com/x",
    "https://fcm.googleapis.com:8443/x",
    "https://fcm.googleapis.com.example.org/x",
    "https://fcm.googleapis.com@example.org/x",
    "https://example.org/.push.apple.com/x",
    "https://example.org\\.push.apple.com/x",
    "https://notpush.apple.com/x",
    "https://storage.googleapis.com/x",
    "",
  ])
    expect(await give(endpoint), endpoint).toMatch(/^BAD_REQUEST: Notifications go only through/);
  for (const endpoint of [
    "https://updates.push.services.mozilla.com/wpush/v2/gAAAA",
    "https://web.push.apple.com/QGuQ",
    "https://wns2-par02p.notify.windows.com/w/?token=BQYAAA%2b",
  ])
    expect(await give(endpoint), endpoint).toBe("not refused");
  expect(await give("https://web.push.apple.com/x", { ...keys, p256dh: "B".repeat(87) })).toMatch(
    /P-256 key/,
  );
  expect(posted).toEqual([]);

  const { inbox } = await bosTurn();
  await db().pushSubscription.update({
    where: { endpoint: inbox.subscription.endpoint },
    data: { endpoint: `${service.url}/x` },
  });
  await sendNotices();
  expect(posted).toEqual([]);
});

test("a pupil is not offered it, and nor is the next child at that device", async () => {
  const { play, shareId } = await (await new Visitor().signUp()).runClass("knee");
  const tablet = new Visitor();
  await play(tablet, "Amy");
  expect(await refusal(subscribed(tablet))).toMatch(/^FORBIDDEN/);
  await tablet.api.class.leave.mutate({ shareId });
  expect((await tablet.api.push.status.query()).offered).toBe(false);
});

test("a device that had subscribed is told nothing once a pupil has used it", async () => {
  const { bo, inbox } = await bosTurn();
  await (await (await new Visitor().signUp()).runClass("knee")).play(bo, "Amy");
  expect(await newsIn(inbox)).toEqual([]);
});

test("a rematch is not sent to one who is looking at the duel before it", async () => {
  const { ann, bo, duelId } = await newRivals();
  const inbox = await subscribed(bo);
  await ann.api.duel.rematch.mutate({ duelId, word: "ghost" });
  await showBoard(bo, duelId);
  expect(await newsIn(inbox)).toEqual([]);
});

test("the daily reminder comes once at the player's own hour, through a change of the clocks, unless they have played", async () => {
  site.time = Date.parse("2027-03-27T12:00Z");
  const player = await new Visitor().signUp();
  const timeZone = "Europe/Paris";
  const inbox = await subscribed(player, { reminderHour: 18, timeZone });
  async function remindersAt(time) {
    site.time = time;
    await Promise.all([remindOfDaily(), remindOfDaily()]);
    return (await newsIn(inbox)).length;
  }
  const [saturday, sunday] = [Date.parse("2027-03-27T17:00Z"), Date.parse("2027-03-28T16:00Z")];
  const counts = [];
  for (const time of [saturday - MINUTE, saturday, saturday + MINUTE, sunday])
    counts.push(await remindersAt(time));
  expect(counts).toEqual([0, 1, 0, 1]);
  site.time = sunday + DAY - HOUR;
  await player.api.game.resign.mutate({ gameId: (await player.api.daily.start.mutate({ timeZone })).id });
  expect([await remindersAt(sunday + DAY), await remindersAt(sunday + 2 * DAY + 5 * HOUR)]).toEqual([0, 0]);
  site.time = sunday + 3 * DAY - MINUTE;
  await player.api.daily.start.mutate({ timeZone, language: "fr" });
  expect([await remindersAt(sunday + 3 * DAY), await remindersAt(sunday + 4 * DAY)]).toEqual([0, 1]);
});
