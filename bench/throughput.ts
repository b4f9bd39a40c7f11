// Prints the rate of signed-in guesses against the floor: a tRPC call that does nothing.
import { createCluster } from "../scripts/postgres.js";
import { Client } from "@jotto/harness";
import { playUntil, words, type Game } from "./support/players";
import { runBenchmark } from "./support/run";
import { startServer } from "./support/server";
import { millisecondsFor } from "./support/timing";

const PLAYERS = 8;
const WARM_UP_ROUNDS = 6;
const ROUNDS = 12;
const GAMES_A_ROUND = 5;
const FLOOR_SPELL_MS = 1500;
/** Rare words, so that no game ends early. */
const GUESSES = words.slice(-14);

async function floorSpell(clients: Client[]) {
  const end = performance.now() + FLOOR_SPELL_MS;
  const times = await Promise.all(
    clients.map((client) => playUntil(end, () => millisecondsFor(() => client.query("system.version")))),
  );
  return { calls: times.flat().length, ms: FLOOR_SPELL_MS };
}

async function guessSpell(clients: Client[]) {
  const start = (client: Client) =>
    client.mutate<Game>("game.start", { mode: "player-guesses", difficulty: "easy" });
  const games = await Promise.all(
    clients.map((client) => Promise.all(Array.from({ length: GAMES_A_ROUND }, () => start(client)))),
  );
  async function play(client: Client, index: number) {
    for (const { id: gameId } of games[index] ?? []) {
      for (const [turn, word] of GUESSES.entries()) await client.mutate("game.guess", { gameId, turn, word });
    }
  }
  const ms = await millisecondsFor(() => Promise.all(clients.map(play)));
  return { calls: PLAYERS * GAMES_A_ROUND * GUESSES.length, ms };
}

const rateOf = (spells: { calls: number; ms: number }[]) =>
  (1000 * spells.reduce((sum, { calls }) => sum + calls, 0)) / spells.reduce((sum, { ms }) => sum + ms, 0);

await runBenchmark(5, async () => {
  for (const [name, databaseUrl] of [
    ["PostgreSQL", (await createCluster()).url],
    ["Embedded", undefined],
  ]) {
    const server = await startServer(databaseUrl);
    const clients = await Promise.all(
      Array.from({ length: PLAYERS }, (_, index) => new Client(server).signUp(`bot ${index}`)),
    );
    // The two take turns, so that other work slows both alike.
    const rounds = [];
    for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++)
      rounds.push({ floor: await floorSpell(clients), guess: await guessSpell(clients) });
    const floor = rateOf(rounds.slice(WARM_UP_ROUNDS).map((round) => round.floor));
    const guess = rateOf(rounds.slice(WARM_UP_ROUNDS).map((round) => round.guess));
    console.log(
      `${name}: floor ${floor.toFixed(0)}/s, game.guess ${guess.toFixed(0)}/s, ratio ${(guess / floor).toFixed(2)}`,
    );
  }
});
