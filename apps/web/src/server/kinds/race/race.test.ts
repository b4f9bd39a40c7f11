import { MISSES, PASSWORD } from "@jotto/harness";
import { describe, expect, test } from "vitest";
import { refusal, secretOf, useSite, Visitor } from "@/server/api/site.test-support";
import { db } from "@/server/platform/runtime";
import { DAY, MINUTE, SECOND } from "@/server/platform/time";
import { closeIdleRooms } from "./room";
import { settleRounds } from "./rounds";

const site = useSite({ JOTTO_RATE_LIMITS: "on" });

let addresses = 0;
const newAddress = () => `192.0.2.${++addresses}`;

async function room(names, setup = {}, host = new Visitor(newAddress())) {
  const { id: raceId, code } = await host.api.race.create.mutate({ playing: false, ...setup });
  async function join(name, player = new Visitor(host.address)) {
    await player.api.race.join.mutate({ code: code.toLowerCase(), name });
    return player;
  }
  const players = [];
  for (const name of names) players.push(await join(name));
  const view = ({ api }) => api.race.get.query({ raceId });
  const gameOf = async (player) => player.api.game.get.query({ gameId: (await view(player)).gameId });
  return {
    ...{ host, players, raceId, code, join, view, gameOf },
    start: ({ api } = host) => api.race.start.mutate({ raceId }),
    ranks: async () => (await view(host)).players.map(({ name, rank }) => `${rank} ${name}`),
    async solve(player, misses = 0) {
      const game = await gameOf(player);
      return player.guess(game, ...MISSES.slice(0, misses), await secretOf(game));
    },
    resign: async (player) => player.api.game.resign.mutate({ gameId: (await view(player)).gameId }),
  };
}

test("a round ranks by solved, then guesses, then time, and ends when all have finished", async () => {
  site.time = Date.now();
  const race = await room(["Ann", "Bo", "Cy", "Di", "Ed"]);
  const [ann, bo, cy, di, ed] = race.players;
  expect(await refusal(race.start(ann))).toBe("FORBIDDEN: Only the host can do that.");
  await Promise.all([race.start(), race.start()]);
  await race.resign(ann);
  for (const [player, misses] of [
    [bo, 2],
    [di, 1],
    [cy, 1],
  ]) {
    site.time += SECOND;
    await race.solve(player, misses);
  }
  expect(await race.view(race.host)).toMatchObject({ status: "playing", round: 1, gameId: null });
  const last = await ed.guess(await race.gameOf(ed), ...MISSES);
  expect(last.secret).toBe(await secretOf(last));
  expect((await race.view(ann)).status).toBe("finished");
  expect(await race.ranks()).toEqual(["1 Di", "2 Cy", "3 Bo", "4 Ann", "4 Ed"]);
});

test("until the round ends, no route shows the word or another's guess", async () => {
  const race = await room(["Ann", "Bo", "Cy"]);
  const quitter = await race.join("Di", await new Visitor(race.host.address).signUp());
  const [loser, winner, slow] = race.players;
  await race.start();
  const secret = await secretOf(await race.gameOf(slow));
  await slow.guess(await race.gameOf(slow), "quoin");
  await race.solve(winner);
  const ended = [await loser.guess(await race.gameOf(loser), ...MISSES), await race.resign(quitter)];

  const seen = [ended, await race.view(race.host), await (await quitter.fetch("/api/account/export")).json()];
  for (const [{ api }, { id: gameId }] of [
    [loser, ended[0]],
    [quitter, ended[1]],
  ]) {
    seen.push(await race.view({ api }), await api.game.get.query({ gameId }), await api.history.list.query());
    for (const call of [
      () => api.review.get.query({ gameId }),
      () => api.review.comparison.query({ gameId }),
      () => api.review.share.mutate({ gameId, shared: true }),
      () => api.game.assist.query({ gameId }),
      () => api.game.hint.mutate({ gameId }),
    ])
      expect(await refusal(call())).toMatch(/^(BAD_REQUEST|FORBIDDEN)/);
  }
  // As a value, since a secret can also be the name of a field.
  expect(JSON.stringify(seen)).not.toMatch(new RegExp(`:"(${secret}|quoin)"`));
  expect(ended.map(({ secret, meaning }) => secret ?? meaning)).toEqual([null, null]);

  await race.host.api.race.endRound.mutate({ raceId: race.raceId });
  expect((await race.view(race.host)).revealed.word).toBe(secret);
  expect(await race.gameOf(quitter)).toMatchObject({ status: "resigned", secret });
  expect(await race.gameOf(slow)).toMatchObject({ status: "stopped", secret });
});

test("time ends a round for whoever asks first, or with nobody watching", async () => {
  site.time = Date.now();
  const race = await room(["Ann", "Bo"], { rounds: 2, seconds: 60 });
  const [ann, bo] = race.players;
  await race.start();
  const game = await race.gameOf(ann);
  site.time += MINUTE;
  expect(await refusal(ann.guess(game, await secretOf(game)))).toBe("CONFLICT: This game is over.");
  expect(await race.view(bo)).toMatchObject({ status: "waiting", round: 1 });
  await race.start();
  await race.host.api.race.endRound.mutate({ raceId: race.raceId, round: 1 });
  expect((await race.view(bo)).status).toBe("playing");
  site.time += MINUTE;
  await settleRounds();
  const games = await db().game.findMany({
    where: { seat: { match: { id: race.raceId, status: "finished" } } },
  });
  expect(games.map(({ status }) => status)).toEqual(Array(4).fill("stopped"));
});

test("a late joiner plays the next round, a list's words do not repeat, and again keeps the room", async () => {
  const host = await new Visitor(newAddress()).signUp();
  const { listId } = await host.upload("knee wrist island", { name: "Week 3" });
  const race = await room(["Ann"], { dictionaryId: listId, rounds: 3 }, host);
  const [ann] = race.players;
  await race.start();
  const bo = await race.join("Bo");
  expect((await race.view(bo)).gameId).toBeNull();
  const words = [(await race.solve(ann)).secret];
  for (let round = 2; round <= 3; round++) {
    await race.start();
    await race.solve(bo);
    words.push((await race.solve(ann)).secret);
  }
  expect(words.sort()).toEqual(["island", "knee", "wrist"]);
  expect(await race.ranks()).toEqual(["1 Ann", "2 Bo"]);
  expect((await host.api.list.mine.query()).lists[0].isSet).toBe(false);

  await Promise.all([1, 2].map(() => host.api.race.again.mutate({ raceId: race.raceId })));
  const players = [{ solved: 0 }, { solved: 0 }];
  expect(await race.view(bo)).toMatchObject({
    status: "waiting",
    round: 0,
    code: race.code,
    gameId: null,
    players,
  });
  await host.api.list.delete.mutate({ listId });
  expect(await refusal(race.start())).toMatch(/“Week 3” has been deleted/);
});

test("when the host leaves between rounds, a player goes on", async () => {
  site.time = Date.now();
  const race = await room(["Ann"], { rounds: 2 });
  const [ann] = race.players;
  await race.start();
  await race.solve(ann);
  site.time += 5 * MINUTE;
  await race.host.api.events.here.mutate({ matchId: race.raceId });
  expect(await refusal(race.start(ann))).toMatch(/^FORBIDDEN/);
  site.time += MINUTE;
  expect(await race.start(ann)).toMatchObject({ status: "playing", round: 2 });
});

test("the host removes and locks, a name is one player's, and a removal can end the round", async () => {
  const race = await room(["Ann", "Bo"]);
  const [{ raceId }, [ann, bo]] = [race, race.players];
  expect(await refusal(race.join("ANN"))).toMatch(/already called “ANN”/);
  await race.join("Somebody else", ann);
  await race.start();
  await race.solve(ann);
  const seatOf = async (wanted) => (await race.view(ann)).players.find(({ name }) => name === wanted).seatId;
  const removal = { raceId, seatId: await seatOf("Bo") };
  expect(await refusal(ann.api.race.remove.mutate(removal))).toMatch(/^FORBIDDEN/);
  await race.host.api.race.lock.mutate({ raceId, locked: true });
  await race.host.api.race.remove.mutate(removal);
  expect(await race.view(ann)).toMatchObject({ status: "finished", players: [{ name: "Ann" }] });
  expect(await refusal(race.view(bo))).toMatch(/^NOT_FOUND/);
  expect(await refusal(race.join("Bo", bo))).toBe("FORBIDDEN: The host has locked this room.");
});

test("a host cannot reach another room's seat through their own", async () => {
  const [race, other] = [await room(["Ann"]), await room([])];
  const [{ seatId }] = (await race.view(race.host)).players;
  await other.host.api.race.remove.mutate({ raceId: other.raceId, seatId });
  expect(await race.ranks()).toEqual(["1 Ann"]);
});

test("guessing codes is refused, yet the class behind that address fills its room to 100", async () => {
  const [race, elsewhere] = [await room([]), await room([])];
  const tryCode = (code) =>
    refusal(new Visitor(race.host.address).api.race.join.mutate({ code, name: "Mal" }));
  const answers = [];
  for (let tries = 0; tries < 31; tries++) answers.push((await tryCode(`ZZZZ${tries}`)).split(":")[0]);
  expect(answers).toEqual([...Array(30).fill("NOT_FOUND"), "TOO_MANY_REQUESTS"]);
  expect(await tryCode(elsewhere.code)).toMatch(/^TOO_MANY_REQUESTS/);
  const joins = await Promise.all(
    Array.from({ length: 103 }, (_, index) =>
      refusal(
        race.join(`Pupil ${"xyz"[index % 3]}${index.toString(2).replaceAll("0", "2").replaceAll("1", "9")}`),
      ),
    ),
  );
  expect(joins.filter((answer) => answer !== "not refused")).toEqual(
    Array(3).fill("BAD_REQUEST: This room is full: it holds 100 players."),
  );
});

test("finishing together, or as the host ends it, closes the round and leaves no game open", async () => {
  const race = await room(["Ann", "Bo", "Cy"], { rounds: 10 });
  for (let round = 1; round <= 10; round++) {
    await race.start();
    const ending = round % 2 ? [] : [race.host.api.race.endRound.mutate({ raceId: race.raceId })];
    const answers = await Promise.all(
      [...race.players.map((player) => race.solve(player)), ...ending].map(refusal),
    );
    expect(answers.filter((answer) => !/^(not refused|CONFLICT)/.test(answer))).toEqual([]);
    expect(await db().match.findUnique({ where: { id: race.raceId } })).toMatchObject({
      round,
      deadline: null,
    });
    expect(await db().game.count({ where: { seat: { matchId: race.raceId }, status: "playing" } })).toBe(0);
  }
});

test("a guest who signs in keeps their seat, and a host's deleted account leaves the race standing", async () => {
  const host = await new Visitor(newAddress()).signUp();
  const race = await room(["Ann"], { rounds: 2 }, host);
  const [ann] = race.players;
  const account = await new Visitor(newAddress()).signUp();
  await race.start();
  await race.solve(ann);
  await race.join("Ann again", account);
  await ann.signIn(account.name, { keepGuestGames: "yes" });
  await host.api.account.delete.mutate({ password: PASSWORD });
  expect((await race.view(account)).players).toMatchObject([{ name: "Ann", you: true, solved: 1 }]);
});

test("an idle room gives up its code, and gets another with again", async () => {
  const race = await room(["Ann"]);
  site.time = Date.now() + DAY + MINUTE;
  await closeIdleRooms();
  expect(await refusal(race.join("Bo"))).toMatch(/No room has that code/);
  await race.host.api.race.again.mutate({ raceId: race.raceId });
  expect((await race.view(race.host)).code).toMatch(/^[^01258ABEILOSUYZ]{6}$/);
});

describe("a result that is decided stays so", () => {
  async function won(rounds, host) {
    const race = await room(["Ann", "Bo"], { rounds }, host);
    await race.start();
    await race.solve(race.players[0]);
    await race.solve(race.players[1], 1);
    const { seatId } = (await race.view(race.host)).players[0];
    return { ...race, remove: ({ api }) => api.race.remove.mutate({ raceId: race.raceId, seatId }) };
  }

  test.each([
    ["at the end", 1],
    ["between rounds", 2],
  ])("when the winner leaves %s", async (_when, rounds) => {
    const race = await won(rounds);
    await race.remove(race.players[0]);
    expect((await race.view(race.players[1])).players).toMatchObject([
      { name: "Ann", gone: true, rank: 1, latest: { status: "solved", rank: 1 } },
      { name: "Bo", you: true, rank: 2, latest: { rank: 2 } },
    ]);
  });

  test("when the host removes the winner, who loses only their name", async () => {
    const race = await won(1);
    await race.remove(race.host);
    expect(await race.ranks()).toEqual(["1 A former player", "2 Bo"]);
  });

  test("when the winner deletes their account", async () => {
    const race = await won(1);
    await race.players[0].signUp();
    await race.players[0].api.account.delete.mutate({ password: PASSWORD });
    expect(await race.ranks()).toEqual(["1 A former player", "2 Bo"]);
  });

  test("when the winner leaves and comes back, and nobody else can take their scores", async () => {
    const race = await won(2);
    await race.remove(race.players[0]);
    expect(await refusal(race.join("ann"))).toMatch(/already called/);
    await race.join("Ann", race.players[0]);
    expect((await race.view(race.players[0])).players).toMatchObject([
      { you: true, solved: 1 },
      { name: "Bo" },
    ]);
  });

  test("but the next race in the room begins without those who have left", async () => {
    const race = await won(1);
    await race.remove(race.players[0]);
    await race.host.api.race.again.mutate({ raceId: race.raceId });
    expect(await race.ranks()).toEqual(["1 Bo"]);
  });
});

test("a room whose host deletes their account goes to whoever came first", async () => {
  const race = await room(["Ann", "Bo"], {}, await new Visitor(newAddress()).signUp());
  await race.host.api.account.delete.mutate({ password: PASSWORD });
  expect(await refusal(race.start(race.players[1]))).toMatch(/Only the host/);
  expect(await race.start(race.players[0])).toMatchObject({ status: "playing", hosting: true });
});
