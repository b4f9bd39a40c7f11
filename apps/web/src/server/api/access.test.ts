import { randomUUID } from "node:crypto";
import { changeNamedAccount } from "@jotto/database/operator";
import { PASSWORD, PushService } from "@jotto/harness";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import { db } from "@/server/platform/runtime";
import { appRouter } from "./root";
import { PAIR, useSite, Visitor } from "./site.test-support";

useSite({ JOTTO_METRICS_TOKEN: "sesame" });

// The answers to nobody, a guest, another member, an admin and the owner.
const toAll = (answer) => Array(5).fill(answer);
const OPEN = toAll("ok");
const HIDDEN = ["NOT_FOUND", "NOT_FOUND", "NOT_FOUND", "NOT_FOUND", "ok"];
const MEMBERS = ["UNAUTHORIZED", "UNAUTHORIZED", "ok", "ok", "ok"];
const OWNER = ["UNAUTHORIZED", "UNAUTHORIZED", "NOT_FOUND", "NOT_FOUND", "ok"];
const ADMINS = ["UNAUTHORIZED", "UNAUTHORIZED", "FORBIDDEN", "ok", "FORBIDDEN"];

/** For a call that lets the owner in, and then does not suit what it is aimed at. */
const unsuited = (answers, toOwner = "BAD_REQUEST") => answers.with(-1, toOwner);

let names = 0;
const newName = () => `newcomer ${names++}`;

/** Each procedure's answers, when it is aimed at the owner's things. */
const ACCESS = {
  "system.version": [OPEN],
  "system.time": [OPEN],
  "events.here": [HIDDEN, () => ({ matchId: owned.duelId })],
  "events.watch": [OPEN.with(0, "UNAUTHORIZED")],
  "events.needs": [OPEN],
  "push.status": [OPEN],
  "push.subscribe": [OPEN.with(0, "UNAUTHORIZED"), () => new PushService().newInbox().subscription],
  "push.unsubscribe": [OPEN],
  "rival.list": [OPEN],
  "rival.blocked": [OPEN],
  "rival.block": [unsuited(OPEN.with(0, "UNAUTHORIZED"))],
  "rival.unblock": [OPEN.with(0, "UNAUTHORIZED")],
  "account.me": [OPEN],
  "account.providers": [OPEN],
  "account.register": [
    ["ok", "ok", "BAD_REQUEST", "BAD_REQUEST", "BAD_REQUEST"],
    () => ({ name: newName(), password: PASSWORD }),
  ],
  "account.recover": [
    toAll("BAD_REQUEST"),
    () => ({ name: owner.name, password: PASSWORD, recoveryCode: "x" }),
  ],
  "account.settings": [MEMBERS],
  "account.rename": [MEMBERS, () => ({ name: newName() })],
  "account.setOffBoards": [MEMBERS, { offBoards: true }],
  "account.changePassword": [MEMBERS, { password: PASSWORD, newPassword: PASSWORD }],
  "account.renewRecoveryCode": [MEMBERS, { password: PASSWORD }],
  "account.noteCodeSaved": [MEMBERS],
  "account.signOutEverywhere": [MEMBERS],
  "account.delete": [MEMBERS, { password: PASSWORD }],
  "account.signUpsOpen": [OPEN],
  "admin.overview": [ADMINS],
  "admin.find": [ADMINS, { name: "Owner" }],
  "admin.player": [ADMINS],
  "admin.rename": [ADMINS, () => ({ name: newName() })],
  "admin.change": [ADMINS, { change: "recovery-code" }],
  "admin.withdraw": [ADMINS, () => ({ link: owned.challengeId })],
  "game.start": [OPEN, { mode: "player-guesses", difficulty: "easy" }],
  "game.addOffline": [
    OPEN,
    () => ({
      id: randomUUID(),
      choice: { mode: "player-guesses", difficulty: "easy" },
      ...{ secret: "ghost", turns: [], status: "resigned" },
      ...{ startedAt: "2026-01-01T10:00:00Z", endedAt: "2026-01-01T10:05:00Z" },
    }),
  ],
  "game.inProgress": [OPEN],
  "game.stumpRecord": [OPEN],
  "game.openRanked": [OPEN, { difficulty: "easy" }],
  "game.get": [HIDDEN],
  "game.guess": [HIDDEN, { turn: 0, word: "pails" }],
  "game.reply": [unsuited(HIDDEN), { turn: 0, reply: 1 }],
  "game.correct": [unsuited(HIDDEN), { turn: 0, reply: 1 }],
  "game.score": [unsuited(HIDDEN), { turn: 0 }],
  "game.diagnose": [unsuited(HIDDEN), { word: "pails" }],
  "game.assist": [HIDDEN],
  "game.hint": [HIDDEN],
  "game.mark": [HIDDEN, { marks: {} }],
  "game.clue": [unsuited(HIDDEN)],
  "game.resign": [HIDDEN],
  "review.get": [HIDDEN, () => ({ gameId: owned.endedGameId })],
  "review.highlights": [HIDDEN, () => ({ gameId: owned.endedGameId })],
  "review.comparison": [HIDDEN, () => ({ gameId: owned.endedGameId })],
  "review.share": [HIDDEN, () => ({ gameId: owned.endedGameId, shared: true })],
  "review.sharedGame": [OPEN, () => ({ shareId: owned.reviewId })],
  "review.shared": [OPEN, () => ({ shareId: owned.reviewId })],
  "puzzle.start": [OPEN, { level: "easy" }],
  "puzzle.progress": [OPEN],
  "puzzle.rating": [OPEN],
  "puzzle.result": [HIDDEN],
  "progress.get": [OPEN],
  "ladder.get": [OPEN],
  "ladder.exercises": [OPEN, { lesson: "nought", seed: 1 }],
  "ladder.finish": [OPEN, { lesson: "nought" }],
  "leaderboard.movement": [HIDDEN],
  "puzzle.sheet": [OPEN, { level: "easy", number: 1 }],
  "analysis.get": [OPEN, { turns: [{ word: "fungi", jots: 0 }] }],
  "daily.calendar": [OPEN],
  "history.list": [OPEN],
  "history.lists": [OPEN],
  "history.statistics": [OPEN],
  "leaderboard.get": [OPEN, { difficulty: "easy" }],
  "leaderboard.mine": [OPEN],
  "leaderboard.profile": [OPEN],
  "daily.today": [OPEN],
  "daily.start": [OPEN],
  "daily.results": [toAll("FORBIDDEN"), { number: 1 }],
  "account.setWordLanguage": [OPEN, { language: "fr" }],
  "account.setLocale": [OPEN, { locale: "fr" }],
  "list.mine": [OPEN],
  "list.starters": [OPEN],
  "list.share": [OWNER, { shared: true }],
  "list.shared": [OPEN, { shareId: "ready-en-igh" }],
  "list.copy": [MEMBERS, { shareId: "ready-en-igh" }],
  "list.get": [OWNER],
  "list.edit": [OWNER, { add: ["pails"] }],
  "list.rename": [OWNER, { name: "Mine" }],
  "list.delete": [OWNER],
  "class.mine": [OPEN],
  "class.create": [OWNER, { name: "Mine" }],
  "class.setList": [OWNER],
  "class.rename": [OWNER, { name: "Mine" }],
  "class.renewLink": [OWNER],
  "class.close": [OWNER],
  "class.delete": [OWNER],
  "class.deleteWeek": [unsuited(OWNER)],
  "class.race": [OWNER],
  "class.addPupils": [OWNER, { roster: "Eve" }],
  "class.renamePupil": [OWNER, { name: "Eva" }],
  "class.mergePupils": [unsuited(OWNER), () => ({ intoId: owned.pupilId })],
  "class.resetPictures": [OWNER],
  "class.removePupil": [OWNER],
  "class.moveGame": [OWNER, () => ({ gameId: owned.pupilsGameId })],
  "class.grid": [OWNER],
  "class.cell": [OWNER, { word: "qwxyz" }],
  "class.get": [OPEN],
  "class.choosePictures": [toAll("BAD_REQUEST"), { pictures: PAIR }],
  "class.start": [OPEN, { name: "Zoë", pictures: PAIR }],
  "class.joinRace": [OPEN, () => ({ name: newName() })],
  "class.leave": [OPEN],
  "challenge.create": [OPEN, { word: "ghost", difficulty: "easy" }],
  "challenge.mine": [OPEN],
  "challenge.get": [OPEN],
  "challenge.start": [unsuited(OPEN)],
  "duel.create": [OPEN, { word: "ghost", opponent: "friend" }],
  "duel.inProgress": [OPEN],
  "duel.get": [HIDDEN],
  "duel.join": [unsuited(HIDDEN), { word: "ghost" }],
  "duel.guess": [HIDDEN, { turn: 0, word: "ghost" }],
  "duel.mark": [HIDDEN, { marks: {} }],
  "duel.resign": [HIDDEN],
  "duel.claim": [unsuited(HIDDEN)],
  "duel.rematch": [unsuited(HIDDEN), { word: "ghost" }],
  "duel.callOff": [unsuited(HIDDEN, "CONFLICT")],
  "duel.react": [HIDDEN, { reaction: "good-luck" }],
  "duel.open": [OPEN],
  "duel.ratings": [OPEN],
  "race.create": [OPEN],
  "race.mine": [OPEN],
  "race.get": [HIDDEN],
  "race.start": [HIDDEN],
  "race.endRound": [HIDDEN],
  "race.again": [HIDDEN],
  "race.lock": [HIDDEN, { locked: false }],
  "race.remove": [HIDDEN, { seatId: "any" }],
  "race.react": [unsuited(HIDDEN), { reaction: "well-played" }],
  "race.find": [OPEN],
  "race.join": [OPEN, () => ({ name: newName() })],
};

/** Each route's answers, to each query that it takes. */
const ROUTE_ACCESS = {
  "GET /api/health": [OPEN],
  "GET /api/metrics": [toAll("UNAUTHORIZED")],
  "GET /api/account/export": [MEMBERS],
  "GET /api/history/export": [OPEN, () => ["format=csv", "format=json"]],
  "POST /api/lists/upload": [MEMBERS, () => ["name=Mine"]],
  "POST /api/classes/roster": [MEMBERS],
  "GET /api/lists/download": [OWNER, () => [`listId=${owned.listId}`]],
  "GET /api/lists/results": [OWNER, () => [`classId=${owned.classId}`]],
};

/** These carry the procedures, and signing in and out. */
const CARRIERS = ["/api/trpc/[trpc]", "/api/auth/[...nextauth]"];

/** After these, what the owner has is made afresh. */
const USES_UP = [
  ...["account.changePassword", "account.signOutEverywhere", "account.delete", "admin.withdraw"],
  ...["game.resign", "list.delete", "class.renewLink", "class.close", "class.delete", "class.renamePupil"],
  ...["class.removePupil", "class.leave", "duel.resign"],
];

let owner;
let owned;
let member;
let admin;

beforeEach(async () => {
  if (owned) return;
  owner = await new Visitor().signUp(`Owner ${names++}`);
  const { listId, shareId } = await owner.runClass("qwxyz");
  const duel = await owner.api.duel.create.mutate({ word: "fungo", opponent: "friend" });
  await new Visitor().api.duel.join.mutate({ duelId: duel.id, word: "fungo" });
  const pupilsGame = await new Visitor().api.class.start.mutate({ shareId, name: "Zoë", pictures: PAIR });
  await owner.api.class.race.mutate({ classId: shareId });
  const { week, pupils } = await owner.api.class.grid.query({ classId: shareId });
  await owner.api.daily.today.query();
  const { id: gameId } = await owner.start();
  await owner.api.game.resign.mutate({ gameId });
  const race = await owner.api.race.create.mutate({ dictionaryId: listId });
  await owner.api.race.start.mutate({ raceId: race.id });
  owned = {
    raceId: race.id,
    code: race.code,
    reviewId: (await owner.api.review.share.mutate({ gameId, shared: true })).shareId,
    endedGameId: gameId,
    pupilsGameId: pupilsGame.id,
    classId: shareId,
    weekId: week.id,
    pupilId: pupils[0].id,
    listId,
    duelId: duel.id,
    gameId: (await owner.start({ dictionaryId: listId })).id,
    shareId,
    challengeId: (await owner.api.challenge.create.mutate({ word: "fungo", difficulty: "easy" })).id,
    playerId: (await db().player.findFirstOrThrow({ where: { name: owner.name } })).id,
  };
});

/** The owner comes last, since their call may change what the others aim at. */
async function callers() {
  const guest = new Visitor();
  await guest.start();
  // Account procedures may end the session.
  const isSignedIn = async (visitor) => (await visitor?.api.account.me.query())?.name;
  if (!(await isSignedIn(member))) member = await new Visitor().signUp();
  if (!(await isSignedIn(admin))) {
    admin = await new Visitor().signUp();
    await changeNamedAccount(db(), { name: admin.name, change: "admin" });
  }
  return [new Visitor(), guest, member, admin, owner];
}

function expectNoLeak(visitor, body) {
  if (visitor !== owner) expect(body, "the owner's words").not.toMatch(/fungo|qwxyz/);
}

const STATUSES = {
  ok: 200,
  BAD_REQUEST: 400,
  UNAUTHORIZED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  CONFLICT: 409,
};

const typeOf = (path) => appRouter._def.procedures[path]._def.type;

/** A stream's status is always 200, and it never ends: its answer is its first event. */
async function firstEventOf({ body }) {
  let text = "";
  for await (const chunk of body.pipeThrough(new TextDecoderStream()))
    if (/"changed"|"code":"/.test((text += chunk))) break;
  return text;
}

/** These name their turn or set a value, and so need no receipt to be safe to repeat. */
const REPEATABLE = /^(game|duel|events)\.(guess|mark|resign|hint|here)$/;

/** Every row that a write could change. */
async function storedRows() {
  const tables = [
    "Player",
    "Session",
    "WordList",
    "Match",
    "Seat",
    "Class",
    "Pupil",
    "Assignment",
    "Game",
    "OperatorAction",
    "Block",
    "PushSubscription",
  ];
  const digests = tables.map(
    (table) => `(SELECT md5(string_agg(row::text, '' ORDER BY row::text)) FROM "${table}" row) AS "${table}"`,
  );
  return db().$queryRawUnsafe(`SELECT ${digests.join()}`);
}

/** Sends a keyed write while its receipt cannot be stored, then properly, and then again from the browser as it was. */
async function writeOnce(visitor, path, send) {
  const headers = { "idempotency-key": randomUUID() };
  const before = await storedRows();
  await db().$executeRaw`ALTER TABLE "Receipt" ADD CONSTRAINT crash CHECK (false) NOT VALID`;
  expect((await send(visitor.copy(), headers)).status).toBe(500);
  await db().$executeRaw`ALTER TABLE "Receipt" DROP CONSTRAINT crash`;
  if (!REPEATABLE.test(path)) expect(await storedRows(), "a write with no receipt").toEqual(before);

  const unanswered = visitor.copy();
  const response = await send(visitor, headers);
  const after = await storedRows();
  expect(await (await send(unanswered, headers)).text()).toBe(await response.clone().text());
  expect(await storedRows(), "a repeat").toEqual(after);
  return response;
}

async function call(visitor, path, input, isKeyed) {
  const json = JSON.stringify(input);
  const type = typeOf(path);
  const send = (browser, headers) =>
    browser.fetch(`/api/trpc/${path}`, {
      method: "POST",
      headers: { "content-type": "application/json", ...headers },
      body: json,
    });
  const response = await (type === "mutation"
    ? isKeyed
      ? writeOnce(visitor, path, send)
      : send(visitor)
    : visitor.fetch(`/api/trpc/${path}?input=${encodeURIComponent(json)}`));
  const body = await (type === "subscription" ? firstEventOf(response) : response.text());
  expectNoLeak(visitor, body);
  // Success is looked for first, since a race's own `code` can pass for an error's.
  const isOk = /^\{"result"|data: "changed"/.test(body);
  const answer = isOk ? "ok" : (/"code":"([A-Z_]+)"/.exec(body)?.[1] ?? body);
  expect(response.status).toBe(type === "subscription" ? 200 : STATUSES[answer]);
  return answer;
}

test("every procedure is in the table", () => {
  expect(Object.keys(ACCESS).sort()).toEqual(Object.keys(appRouter._def.procedures).sort());
});

test("every route is in the table", () => {
  const routes = Object.entries(import.meta.glob("../../app/**/route.{ts,tsx}", { eager: true })).flatMap(
    ([file, handlers]) => {
      const path = file.slice("../../app".length, file.lastIndexOf("/"));
      return CARRIERS.includes(path) ? [] : Object.keys(handlers).map((method) => `${method} ${path}`);
    },
  );
  expect(Object.keys(ROUTE_ACCESS).sort()).toEqual(routes.sort());
});

test.each(Object.entries(ROUTE_ACCESS))("%s", async (route, [answers, queries = () => [""]]) => {
  const [method, path] = route.split(" ");
  for (const query of queries()) {
    const got = [];
    for (const visitor of await callers()) {
      const response = await visitor.fetch(`${path}?${query}`, {
        method,
        body: method === "POST" ? "pails" : null,
      });
      expectNoLeak(visitor, await response.text());
      got.push(response.status);
    }
    expect(got, query).toEqual(answers.map((answer) => STATUSES[answer]));
  }
});

test.each(Object.entries(ACCESS))("%s", async (path, [answers, extra]) => {
  if (USES_UP.includes(path)) onTestFinished(() => void (owned = null));
  const got = [];
  for (const [at, visitor] of (await callers()).entries()) {
    const input = { ...owned, ...(typeof extra === "function" ? extra() : extra) };
    // The last who may write also shows that the write happens once.
    got.push(await call(visitor, path, input, at === answers.lastIndexOf("ok")));
  }
  expect(got).toEqual(answers);
});
