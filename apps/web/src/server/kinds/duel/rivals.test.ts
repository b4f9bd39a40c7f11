import { PASSWORD } from "@jotto/harness";
import { expect, test } from "vitest";
import { refusal, secretOf, useSite, Visitor } from "@/server/api/site.test-support";
import { DAY, MINUTE } from "@/server/platform/time";
import { beat, begin, create, guess, newRivals, view } from "./duels.test-support";
import { clearCalledOff } from "./turns";

const site = useSite({ JOTTO_RATE_LIMITS: "on" });

const rivalsOf = ({ api }) => api.rival.list.query();
const reasonsFor = async ({ api }) => (await api.events.needs.query()).map(({ reason }) => reason);
const idOf = async ({ api }) => (await api.account.me.query()).accountId;
const block = ({ api }, playerId) => api.rival.block.mutate({ playerId });

test("a finished duel makes rivals, most recent first, and every view has the score", async () => {
  site.time = Date.now();
  const { ann, bo, boId, duelId } = await newRivals();
  const cy = await new Visitor().signUp();
  await begin(ann, new Visitor());
  site.time += MINUTE;
  const drawn = await begin(ann, cy);
  await guess(ann, drawn, "fungo");
  await guess(cy, drawn, "radii");
  const { id: computers } = await create(ann, { opponent: "computer" });
  await ann.api.duel.resign.mutate({ duelId: computers });
  expect(await rivalsOf(ann)).toMatchObject([
    { name: cy.name, isAccount: true, won: 0, lost: 0, drawn: 1 },
    { id: boId, name: "Bo", isAccount: false, won: 1, lost: 0, drawn: 0 },
  ]);
  expect((await view(bo, duelId)).score).toEqual({ won: 0, lost: 1, drawn: 0 });
  await bo.start();
  expect((await bo.api.history.list.query({ kind: "duel" })).games).toMatchObject([
    { opponent: { name: "Ann", isAccount: false, score: { won: 0, lost: 1 } } },
  ]);
});

test("guests keep their rivals through signing up and in, and a deleted account is no guest", async () => {
  const { ann, bo, duelId } = await newRivals();
  await ann.signUp("Annika");
  const account = await new Visitor().signUp("Boris");
  await bo.signIn("Boris", { keepGuestGames: "yes" });
  expect(await rivalsOf(ann)).toMatchObject([{ name: "Boris", isAccount: true, won: 1 }]);
  expect(await rivalsOf(account)).toMatchObject([{ name: "Annika", lost: 1 }]);
  await account.api.account.delete.mutate({ password: PASSWORD });
  expect(await rivalsOf(ann)).toEqual([]);
  expect(await view(ann, duelId)).toMatchObject({ outcome: "won", opponent: { name: null, gone: true } });
});

test("only the invited rival can join, and each is told when they are needed", async () => {
  const { ann, bo, boId } = await newRivals();
  const { id: duelId } = await create(ann, { rivalId: boId });
  const join = (player) => player.api.duel.join.mutate({ duelId, word: "fungo" });
  expect(await refusal(join(new Visitor()))).toMatch(/^NOT_FOUND/);
  const invitations = await bo.api.duel.inProgress.query();
  expect(invitations).toMatchObject([{ id: duelId, isInvitation: true, opponent: { name: "Ann" } }]);
  expect(JSON.stringify(invitations)).not.toContain("radii");
  expect([await reasonsFor(ann), await reasonsFor(bo)]).toEqual([[], ["invited"]]);
  await join(bo);
  expect([await reasonsFor(ann), await reasonsFor(bo)]).toEqual([["joined"], []]);
  expect((await guess(ann, duelId, "pails")).opponent.name).toBe("Bo");
  expect([await reasonsFor(ann), await reasonsFor(bo)]).toEqual([[], ["turn"]]);
});

test("a stranger can be challenged only by an account, and only if they have a profile", async () => {
  const { ann, boId } = await newRivals();
  const [host, star] = [await new Visitor().signUp(), await new Visitor().signUp()];
  const rivalId = await idOf(star);
  expect(await refusal(create(ann, { rivalId }))).toMatch(/^UNAUTHORIZED/);
  expect(await refusal(create(host, { rivalId: boId }))).toMatch(/no such player/);
  expect(await refusal(create(host, { rivalId: await idOf(host) }))).toMatch(/no such player/);
  expect(await refusal(create(host, { rivalId, open: true }))).toMatch(/one other person/);
  expect(await refusal(create(host, { rivalId, rated: true }))).toBe("not refused");
  await star.api.account.setOffBoards.mutate({ offBoards: true });
  expect(await refusal(create(host, { rivalId }))).toMatch(/no such player/);
});

test("a declined rematch says so, keeps its word, and can be asked for again, but not without end", async () => {
  site.time = Date.now();
  const { ann, bo, duelId } = await newRivals();
  const ask = () => ann.api.duel.rematch.mutate({ duelId, word: "ghost" });
  let asked;
  for (let times = 0; times < 3; times++) {
    asked = await ask();
    expect([(await view(ann, duelId)).rematchOffered, (await view(bo, duelId)).rematchOffered]).toEqual([
      false,
      true,
    ]);
    await bo.api.duel.callOff.mutate({ duelId: asked.id });
  }
  expect(await view(ann, asked.id)).toMatchObject({ ending: "declined", outcome: null, lastDuelId: duelId });
  expect(JSON.stringify(await view(bo, asked.id))).not.toContain("ghost");
  expect(await refusal(bo.api.duel.join.mutate({ duelId: asked.id, word: "fungo" }))).toMatch(/called off/);
  expect(await refusal(ask())).toMatch(/last 3 invitations/);
  expect(await rivalsOf(ann)).toMatchObject([{ won: 1, lost: 0, drawn: 0 }]);
  site.time += 15 * DAY;
  await clearCalledOff();
  expect([await refusal(view(ann, asked.id)), await refusal(ask())]).toEqual([
    expect.stringMatching(/^NOT_FOUND/),
    "not refused",
  ]);
});

test("invitations that are withdrawn say so, keep their word, and count towards both limits", async () => {
  const { ann, bo, annId, boId } = await newRivals();
  for (let times = 0; times < 3; times++) {
    const { id: duelId } = await create(ann, { rivalId: boId, word: "ghost" });
    await ann.api.duel.callOff.mutate({ duelId });
    const seen = await view(bo, duelId);
    expect(seen).toMatchObject({ ending: "withdrawn", outcome: null, game: null, opponent: { id: annId } });
    expect(JSON.stringify(seen)).not.toContain("ghost");
  }
  for (let times = 3; times < 30; times++)
    expect(await refusal(create(ann, { rivalId: boId }))).toMatch(/last 3 invitations/);
  expect(await refusal(create(ann, { rivalId: boId }))).toMatch(/^TOO_MANY_REQUESTS/);
  expect(await rivalsOf(ann)).toMatchObject([{ won: 1, lost: 0, drawn: 0 }]);
});

test("a block ends invitations, hides the open list both ways, outlasts a sign-in, and can be lifted", async () => {
  const { ann, bo, annId, boId, duelId } = await newRivals();
  const underWay = await begin(bo, ann);
  const invitation = await create(bo, { rivalId: annId });
  const [anns, bos] = [await create(ann, { open: true }), await create(bo, { open: true })];
  await block(ann, boId);
  const listed = async ({ api }) => (await api.duel.open.query()).map(({ id }) => id);
  expect([await listed(ann), await listed(bo)]).toEqual([[anns.id], [bos.id]]);
  expect([(await view(bo, invitation.id)).ending, (await view(bo, underWay)).status]).toEqual([
    "declined",
    "playing",
  ]);
  await bo.api.duel.react.mutate({ duelId: underWay, reaction: "again" });
  expect((await view(ann, underWay)).reactions.theirs).toBeNull();
  expect([await rivalsOf(ann), await ann.api.rival.blocked.query()]).toMatchObject([
    [],
    [{ id: boId, name: "Bo" }],
  ]);

  const account = await new Visitor().signUp();
  await bo.signIn(account.name, { keepGuestGames: "yes" });
  const tries = [
    () => create(bo, { rivalId: annId }),
    () => bo.api.duel.rematch.mutate({ duelId, word: "ghost" }),
    () => bo.api.duel.join.mutate({ duelId: anns.id, word: "ghost" }),
  ];
  for (const attempt of tries)
    expect(await refusal(attempt())).toBe("FORBIDDEN: You cannot duel this player.");
  await ann.api.rival.unblock.mutate({ playerId: await idOf(account) });
  for (const attempt of tries) expect(await refusal(attempt())).toBe("not refused");
});

test("an invitation that races with a block never stays open", async () => {
  for (let round = 0; round < 5; round++) {
    const { ann, bo, annId, boId } = await newRivals();
    await Promise.all([refusal(create(bo, { rivalId: annId })), block(ann, boId)]);
    expect(await reasonsFor(ann)).toEqual([]);
  }
});

test("a reaction is a set phrase, which lasts until the other moves, and is no move itself", async () => {
  site.time = Date.now();
  const [ann, bo] = [new Visitor(), new Visitor()];
  const duelId = await begin(ann, bo);
  const { claimableAt } = await view(bo, duelId);
  const say = (reaction) => bo.api.duel.react.mutate({ duelId, reaction });
  expect(await refusal(say("hello there"))).toMatch(/^BAD_REQUEST/);
  site.time += MINUTE;
  await say("good-luck");
  expect(await view(bo, duelId)).toMatchObject({
    claimableAt,
    reactions: { yours: "good-luck", theirs: null },
  });
  expect((await view(ann, duelId)).reactions.theirs).toBe("good-luck");
  site.time += MINUTE;
  expect((await guess(ann, duelId, "pails")).reactions.theirs).toBeNull();
});

test("the daily word shows rivals who have finished it, unless they keep off the boards", async () => {
  const { ann, bo } = await newRivals();
  const [shy, slow, stranger] = [await new Visitor().signUp(), new Visitor(), new Visitor()];
  for (const rival of [shy, slow]) await beat(ann, rival);
  await shy.api.account.setOffBoards.mutate({ offBoards: true });
  await slow.api.daily.start.mutate();
  for (const player of [bo, shy, stranger]) {
    const game = await player.api.daily.start.mutate();
    await player.guess(game, await secretOf(game));
  }
  const { id: gameId, dailyNumber: number } = await ann.api.daily.start.mutate();
  expect(await refusal(ann.api.daily.results.query({ number }))).toMatch(/Finish this word first/);
  await ann.api.game.resign.mutate({ gameId });
  expect((await ann.api.daily.results.query({ number })).rivals).toMatchObject([
    { name: "Bo", solved: true, guesses: 1 },
  ]);
});

test("a race marks every name that is not its player's own, calls its players, and has reactions on its podium", async () => {
  const [host, copycat, other] = [
    await new Visitor().signUp("Ada"),
    new Visitor(),
    await new Visitor().signUp(),
  ];
  const { id: raceId, code } = await host.api.race.create.mutate({ rounds: 2 });
  await copycat.api.race.join.mutate({ code, name: other.name });
  await other.api.race.join.mutate({ code, name: "Boris" });
  const look = () => host.api.race.get.query({ raceId });
  const react = () => copycat.api.race.react.mutate({ raceId, reaction: "well-played" });
  expect((await look()).players.map(({ isGuest }) => isGuest)).toEqual([false, true, true]);
  for (const number of [1, 2]) {
    expect([await reasonsFor(copycat), await refusal(react())]).toEqual([
      [],
      expect.stringMatching(/once the race is over/),
    ]);
    const { gameId } = await host.api.race.start.mutate({ raceId });
    expect(await reasonsFor(copycat)).toEqual(["round"]);
    expect((await host.api.game.get.query({ gameId })).round).toEqual({ number, of: 2 });
    await host.api.race.endRound.mutate({ raceId });
  }
  await react();
  expect((await look()).players.map(({ reaction }) => reaction)).toEqual([null, "well-played", null]);
  await host.api.race.again.mutate({ raceId });
  expect((await look()).players.map(({ reaction }) => reaction)).toEqual([null, null, null]);
});
