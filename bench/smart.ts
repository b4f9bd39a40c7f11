// Prints what a smart move costs beside a random one, through the API of a server that has just started.
import { LightClient } from "./support/light-client";
import { opponentOf } from "./support/players";
import { runBenchmark } from "./support/run";
import { startServer } from "./support/server";
import { describe, meanOf } from "./support/timing";

const MOVES = 1000;

await runBenchmark(3, async () => {
  const server = await startServer();
  const smart = opponentOf("smart", new LightClient(server));
  const random = opponentOf("random", new LightClient(server));
  const times = { smart: [] as number[], random: [] as number[] };
  // The smart computer goes first, and so bears the cost of the cold start.
  for (let move = 0; move < MOVES; move++) {
    times.smart.push(await smart());
    times.random.push(await random());
  }
  for (const [name, own] of Object.entries(times))
    console.log(`${name}: mean ${meanOf(own).toFixed(1)} ms; ${describe(own)}`);
  console.log(`Smart ÷ random: ${(meanOf(times.smart) / meanOf(times.random)).toFixed(2)}`);
  await server.stop("SIGTERM");
  await server.remove();
});
