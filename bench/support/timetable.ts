import { setTimeout as sleep } from "node:timers/promises";
import { LightClient } from "./light-client";
import { peakMemoryOf } from "./memory";
import { guesser, opponentOf } from "./players";
import { startServer } from "./server";
import { describe } from "./timing";

const PAUSE_MS = 5000;

interface Crowd {
  readonly players: number;
  /** The players arrive evenly over this time, and `playSeconds` follow it. Every move is counted. */
  readonly arrivalSeconds: number;
  readonly playSeconds: number;
  /** A tenth of them play the smart computer, unless this is set. */
  readonly noSearch?: boolean;
}

/** Prints errors, move times and memory while guests each move every 5 s. */
export async function playByTimetable(
  { players, arrivalSeconds, playSeconds, noSearch }: Crowd,
  databaseUrl?: string,
) {
  const server = await startServer(databaseUrl);
  const times = { plain: [] as number[], searching: [] as number[] };
  const errors: unknown[] = [];
  const start = performance.now();
  async function play(_: unknown, index: number) {
    const [searching, client] = [!noSearch && index % 10 === 0, new LightClient(server)];
    const move = searching ? opponentOf("smart", client) : guesser(client);
    const end = (arrivalSeconds + playSeconds) * 1000;
    // On a fixed timetable, so that a slow server is not sent less.
    for (let due = (index / players) * arrivalSeconds * 1000; due < end; due += PAUSE_MS) {
      await sleep(Math.max(0, start + due - performance.now()));
      await move().then(
        (ms) => times[searching ? "searching" : "plain"].push(ms),
        (error) => errors.push(error),
      );
    }
  }
  await Promise.all(Array.from({ length: players }, play));

  console.log(
    `\n${players} players within ${arrivalSeconds} s, ${databaseUrl ? "on PostgreSQL" : "embedded"}`,
  );
  console.log(`Errors: ${errors.length}`, ...new Set(errors.map(String)));
  console.log(`No search: ${describe(times.plain)}`);
  if (!noSearch) console.log(`Against the smart computer: ${describe(times.searching)}`);
  console.log(`Peak memory: ${peakMemoryOf(server)}`);
  await server.stop("SIGTERM");
  await server.remove();
}
