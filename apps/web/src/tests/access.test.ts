import { PASSWORD } from "@jotto/harness";
import { beforeAll, expect, test } from "vitest";
import { appRouter } from "../server/api/root";
import { db } from "../server/platform/runtime";
import { useSite, Visitor } from "./site.test-support";

useSite();

const OPEN = ["ok", "ok", "ok"];
const HIDDEN = ["NOT_FOUND", "NOT_FOUND", "NOT_FOUND"];
const MEMBERS = ["UNAUTHORIZED", "UNAUTHORIZED", "ok"];
const OWNER = ["UNAUTHORIZED", "UNAUTHORIZED", "NOT_FOUND"];
const ADMINS = ["UNAUTHORIZED", "UNAUTHORIZED", "FORBIDDEN"];

let names = 0;
const newName = () => `newcomer ${names++}`;

/** Each procedure, aimed at things that someone else owns, and its answer to nobody, a guest and another player. */
const ACCESS = {
  "system.version": [OPEN],
  "system.time": [OPEN],
  "events.here": [HIDDEN, () => ({ matchId: owned.duelId })],
  "events.watch": [["UNAUTHORIZED", "ok", "ok"]],
  "account.me": [OPEN],
  "account.providers": [OPEN],
  "account.register": [["ok", "ok", "BAD_REQUEST"], () => ({ name: newName(), password: PASSWORD })],
  "account.recover": [
    ["BAD_REQUEST", "BAD_REQUEST", "BAD_REQUEST"],
    () => ({ name: "Owner", password: PASSWORD, recoveryCode: "x" }),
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
  "admin.rename": [ADMINS, { name: "Mine" }],
  "admin.change": [ADMINS, { change: "recovery-code" }],
  "admin.withdraw": [ADMINS, () => ({ link: owned.challengeId })],
  "game.start": [OPEN, { mode: "player-guesses", difficulty: "easy" }],
  "game.inProgress": [OPEN],
  "game.openRanked": [OPEN, { difficulty: "easy" }],
  "game.get": [HIDDEN],
  "game.guess": [HIDDEN, { turn: 0, word: "pails" }],
  "game.reply": [HIDDEN, { turn: 0, reply: 1 }],
  "game.correct": [HIDDEN, { turn: 0, reply: 1 }],
  "game.score": [HIDDEN, { turn: 0 }],
  "game.diagnose": [HIDDEN, { word: "pails" }],
  "game.assist": [HIDDEN],
  "game.hint": [HIDDEN],
  "game.mark": [HIDDEN, { marks: {} }],
  "game.clue": [HIDDEN],
  "game.resign": [HIDDEN],
  "review.get": [HIDDEN],
  "review.comparison": [HIDDEN],
  "review.share": [HIDDEN, { shared: true }],
  "review.sharedGame": [OPEN, () => ({ shareId: owned.reviewId })],
  "review.shared": [OPEN, () => ({ shareId: owned.reviewId })],
  "puzzle.start": [OPEN, { level: "easy" }],
  "puzzle.progress": [OPEN],
  "puzzle.sheet": [OPEN, { level: "easy", number: 1 }],
  "analysis.get": [OPEN, { turns: [{ word: "fungi", jots: 0 }] }],
  "daily.calendar": [OPEN],
  "history.list": [OPEN],
  "history.statistics": [OPEN],
  "leaderboard.get": [OPEN, { difficulty: "easy" }],
  "leaderboard.mine": [OPEN],
  "leaderboard.profile": [OPEN],
  "daily.today": [OPEN],
  "daily.start": [OPEN],
  "daily.results": [["FORBIDDEN", "FORBIDDEN", "FORBIDDEN"], { number: 1 }],
  "list.mine": [OPEN],
  "list.get": [OWNER],
  "list.edit": [OWNER, { add: ["pails"] }],
  "list.rename": [OWNER, { name: "Mine" }],
  "list.delete": [OWNER],
  "class.share": [OWNER, { shared: false }],
  "class.results": [OWNER],
  "class.mine": [OPEN],
  "class.create": [OWNER, { name: "Mine" }],
  "class.setList": [OWNER],
  "class.rename": [OWNER, { name: "Mine" }],
  "class.close": [OWNER],
  "class.delete": [OWNER],
  "class.deleteWeek": [OWNER],
  "class.race": [OWNER],
  "class.addPupils": [OWNER, { roster: "Eve" }],
  "class.renamePupil": [OWNER, { name: "Eve" }],
  "class.mergePupils": [OWNER, () => ({ intoId: owned.pupilId })],
  "class.removePupil": [OWNER],
  "class.moveGame": [OWNER],
  "class.grid": [OWNER],
  "class.cell": [OWNER, { word: "qwxyz" }],
  "class.get": [OPEN],
  "class.start": [OPEN, { name: "Zoë" }],
  "class.joinRace": [OPEN, () => ({ name: newName() })],
  "class.leave": [OPEN],
  "challenge.create": [OPEN, { word: "ghost", difficulty: "easy" }],
  "challenge.mine": [OPEN],
  "challenge.get": [OPEN],
  "challenge.start": [OPEN],
  "duel.create": [OPEN, { word: "ghost", opponent: "friend" }],
  "duel.inProgress": [OPEN],
  "duel.get": [HIDDEN],
  "duel.watch": [HIDDEN],
  "duel.join": [HIDDEN, { word: "ghost" }],
  "duel.guess": [HIDDEN, { turn: 0, word: "ghost" }],
  "duel.mark": [HIDDEN, { marks: {} }],
  "duel.resign": [HIDDEN],
  "duel.claim": [HIDDEN],
  "duel.rematch": [HIDDEN, { word: "ghost" }],
  "duel.callOff": [HIDDEN],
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
  "race.find": [OPEN],
  "race.join": [OPEN, () => ({ name: newName() })],
};

let owned;
let member;

beforeAll(async () => {
  const owner = await new Visitor().signUp("Owner");
  const { listId } = await owner.upload("qwxyz", { name: "List" });
  await owner.api.class.share.mutate({ listId, shared: true });
  const duel = await owner.api.duel.create.mutate({ word: "fungo", opponent: "friend" });
  await new Visitor().api.duel.join.mutate({ duelId: duel.id, word: "fungo" });
  const { shareId } = await owner.api.list.get.query({ listId });
  await new Visitor().api.class.start.mutate({ shareId, name: "Zoë" });
  await owner.api.class.race.mutate({ classId: shareId });
  const { week, pupils } = await owner.api.class.grid.query({ classId: shareId });
  const { id: gameId } = await owner.start();
  await owner.api.game.resign.mutate({ gameId });
  const race = await owner.api.race.create.mutate({ dictionaryId: listId });
  await owner.api.race.start.mutate({ raceId: race.id });
  owned = {
    raceId: race.id,
    code: race.code,
    reviewId: (await owner.api.review.share.mutate({ gameId, shared: true })).shareId,
    classId: shareId,
    weekId: week.id,
    pupilId: pupils[0].id,
    listId,
    duelId: duel.id,
    gameId: (await owner.start({ dictionaryId: listId })).id,
    shareId,
    challengeId: (await owner.api.challenge.create.mutate({ word: "fungo", difficulty: "easy" })).id,
    playerId: (await db().player.findFirstOrThrow({ where: { name: "Owner" } })).id,
  };
});

const STATUSES = { ok: 200, BAD_REQUEST: 400, UNAUTHORIZED: 401, FORBIDDEN: 403, NOT_FOUND: 404 };

/** A stream's status is always 200, and it never ends: its answer is its first event. */
async function firstEventOf({ body }) {
  let text = "";
  for await (const chunk of body.pipeThrough(new TextDecoderStream()))
    if (/"changed"|"code":"/.test((text += chunk))) break;
  return text;
}

async function call(visitor, path, input) {
  const json = JSON.stringify(input);
  const { type } = appRouter._def.procedures[path]._def;
  const response = await (type === "mutation"
    ? visitor.fetch(`/api/trpc/${path}`, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: json,
      })
    : visitor.fetch(`/api/trpc/${path}?input=${encodeURIComponent(json)}`));
  const body = await (type === "subscription" ? firstEventOf(response) : response.text());
  expect(body, "the owner's words").not.toMatch(/fungo|qwxyz/);
  // Success is looked for first, since a race's own `code` can pass for an error's.
  const isOk = /^\{"result"|data: "changed"/.test(body);
  const answer = isOk ? "ok" : (/"code":"([A-Z_]+)"/.exec(body)?.[1] ?? body);
  expect(response.status).toBe(type === "subscription" ? 200 : STATUSES[answer]);
  return answer;
}

test("a class's spreadsheet is its teacher's alone", async () => {
  const download = (visitor) => visitor.fetch(`/api/lists/results?classId=${owned.classId}`);
  expect((await download(new Visitor())).status).toBe(401);
  expect((await download(await new Visitor().signUp())).status).toBe(404);
});

test("every procedure is in the table", () => {
  expect(Object.keys(ACCESS).sort()).toEqual(Object.keys(appRouter._def.procedures).sort());
});

test.each(Object.entries(ACCESS))("%s", async (path, [answers, extra]) => {
  const guest = new Visitor();
  await guest.start();
  // Account procedures may end the session.
  if (!member || !(await member.api.account.me.query()).name) member = await new Visitor().signUp();
  const got = [];
  for (const visitor of [new Visitor(), guest, member]) {
    got.push(await call(visitor, path, { ...owned, ...(typeof extra === "function" ? extra() : extra) }));
  }
  expect(got).toEqual(answers);
});
