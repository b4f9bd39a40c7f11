// Prints the time of one player's guesses, alone and while others keep the smart computer searching.
import { createCluster } from "../scripts/postgres.js";
import { Client } from "@jotto/harness";
import { guesser, opponentOf, playUntil } from "./support/players";
import { runBenchmark } from "./support/run";
import { startServer } from "./support/server";
import { describe } from "./support/timing";

const OTHERS = 4;
const ROUNDS = 10;
const SPELL_MS = 1500;

await runBenchmark(5, async () => {
  const server = await startServer((await createCluster()).url);
  const player = guesser(new Client(server));
  const crowd = (strategy: "smart" | "random") =>
    Array.from({ length: OTHERS }, () => opponentOf(strategy, new Client(server)));
  const cases = [
    { name: "Alone", others: [] },
    { name: `With ${OTHERS} playing the smart computer`, others: crowd("smart") },
    // Requests without search, to tell the cost of searching from that of company.
    { name: `With ${OTHERS} playing the random computer`, others: crowd("random") },
  ].map((one) => ({ ...one, own: [] as number[], theirs: [] as number[] }));

  // Short spells in turn, so that whatever else the machine does slows each case alike. Round 0 warms up.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const { others, own, theirs } of cases) {
      const end = performance.now() + SPELL_MS;
      const [first = [], ...rest] = await Promise.all(
        [player, ...others].map((move) => playUntil(end, move)),
      );
      if (round === 0) continue;
      own.push(...first);
      theirs.push(...rest.flat());
    }
  }
  for (const { name, own, theirs } of cases) {
    console.log(`${name}: ${describe(own)}`);
    if (theirs.length > 0) console.log(`  the others: ${describe(theirs)}`);
  }
});
