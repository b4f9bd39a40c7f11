import { once } from "node:events";
import { existsSync } from "node:fs";
import { request } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { Server } from "@jotto/harness";
import { startLiveDuel } from "./duel";
import { outcomeOf, Player, wordsOf } from "./player";
import { until } from "./until";

const SETTINGS = { JOTTO_RATE_LIMITS: "off" };
const KILLS = 20;

// One folder goes through every fault in turn.
const server = new Server();
afterAll(() => server.remove());

const isListening = () => {
  const socket = connect(server.port, "127.0.0.1");
  return outcomeOf(once(socket, "connect")).then((outcome) => socket.destroy() && outcome === "ok");
};

test("killed while it makes its database, it starts again unaided", async () => {
  const firstStart = outcomeOf(server.start(SETTINGS));
  await until(() => existsSync(join(server.folder, "database.init")));
  await server.stop("SIGKILL");
  expect(await firstStart).not.toBe("ok");

  await server.start(SETTINGS);
  expect((await new Player(server).start()).status).toBe("playing");
});

test("a second process on the folder is refused, and the first plays on", async () => {
  const second = new Server();
  onTestFinished(() => second.remove());
  await expect(second.start({ JOTTO_DATA_DIR: server.folder })).rejects.toThrow(
    `is in use by process ${server.child.pid}: stop the server first`,
  );
  expect(second.child.exitCode).toBe(1);
  expect((await new Player(server).start()).status).toBe("playing");
});

test(
  `killed ${KILLS} times under write load, it keeps every acknowledged move`,
  { timeout: 900_000 },
  async () => {
    const players = Array.from({ length: 6 }, () => new Player(server));
    const acknowledged = new Map();

    for (let round = 0; round < KILLS; round++) {
      // The kill follows an answer at once, with the other players' writes in flight.
      let writesLeft = 15 + round;
      let killed;
      async function play(player) {
        for (let game; ;) {
          game = await (game?.status === "playing" ? player.guess(game) : player.start());
          acknowledged.set(game.id, { player, words: wordsOf(game) });
          if (--writesLeft === 0) killed = server.stop("SIGKILL");
        }
      }
      const failures = await Promise.all(players.map((player) => play(player).catch((error) => error)));
      // fetch throws a TypeError when no answer comes. Anything else is a refusal.
      expect(failures.filter((error) => !(error instanceof TypeError))).toEqual([]);
      expect(killed).toBeDefined();
      await killed;
      await server.start(SETTINGS);
    }

    // No game is touched after its round, so nothing could have put back a lost move.
    for (const [gameId, { player, words }] of acknowledged)
      expect(wordsOf(await player.query("game.get", { gameId })).slice(0, words.length)).toEqual(words);
  },
);

test("SIGTERM finishes a request in flight, ends the streams, and exits with 0", async () => {
  const player = new Player(server);
  const game = await player.start();
  const { streams } = await startLiveDuel(player, new Player(server));

  // "100 Continue" shows that the server has the request, whose body is then held back.
  const move = request(`${server.url}/api/trpc/game.guess`, {
    method: "POST",
    headers: { cookie: player.cookie, "content-type": "application/json", expect: "100-continue" },
  });
  await once(move, "continue");
  const exitCode = server.stop("SIGTERM");
  await until(async () => !(await isListening()));
  const [answer] = await once(
    move.end(JSON.stringify({ gameId: game.id, turn: 0, word: "pails" })),
    "response",
  );

  expect(wordsOf((await json(answer)).result.data)).toEqual(["pails"]);
  expect(await Promise.all(streams.map(({ ended }) => ended))).toEqual(["ended", "ended"]);
  expect(await exitCode).toBe(0);
  await server.start(SETTINGS);
  expect(wordsOf(await player.query("game.get", { gameId: game.id }))).toEqual(["pails"]);
});
