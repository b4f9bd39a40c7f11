// Prints how a full room fares, with rate limits on and every player behind one address.
import { setTimeout as sleep } from "node:timers/promises";
import { Client, MISSES, Server } from "@jotto/harness";
import { createCluster } from "../scripts/postgres.js";
import { runBenchmark } from "./support/run";
import { describe, millisecondsFor, percentile } from "./support/timing";

const PLAYERS = 100;
const ARRIVAL_MS = 4000;
const PAUSE_MS = 3000;
/** How often a waiting player's page looks at a room of this size. */
const LOOK_MS = 10_000;

interface Race {
  readonly gameId: string;
  readonly players: { name: string; latest: { guesses: number } | null }[];
}

/** As a page does: it holds a stream, and after each event reads the race and where it is needed, one read at a time. */
async function follow(client: Client, raceId: string, signal: AbortSignal, show: (race: Race) => void) {
  const input = encodeURIComponent(JSON.stringify({ pulse: true }));
  const { body } = await client.fetch(`/api/trpc/events.watch?input=${input}`, { signal });
  for await (const chunk of body?.pipeThrough(new TextDecoderStream()) ?? [])
    if (chunk.includes("changed"))
      await Promise.all([
        client.query<Race>("race.get", { raceId }).then(show),
        client.query("events.needs"),
      ]);
}

async function measure(title: string, databaseUrl?: string) {
  const server = await new Server().start({ DATABASE_URL: databaseUrl });
  const [host, over, errors] = [new Client(server), new AbortController(), [] as unknown[]];
  const note = (error: unknown) => void (over.signal.aborted || errors.push(error));
  const { id: raceId, code } = await host.mutate<{ id: string; code: string }>("race.create", {
    playing: false,
  });

  /** When each guess was sent, until the projector shows it. */
  const unshown = new Map<string, number>();
  const [times, lags] = [[] as number[], [] as number[]];
  follow(host, raceId, over.signal, ({ players }) => {
    for (const { name, latest } of players)
      for (let turn = 0; turn < (latest?.guesses ?? 0); turn++) {
        const sentAt = unshown.get(`${name} ${turn}`);
        if (sentAt && unshown.delete(`${name} ${turn}`)) lags.push(performance.now() - sentAt);
      }
  }).catch(note);

  async function join(index: number) {
    await sleep((index / PLAYERS) * ARRIVAL_MS);
    const [client, name] = [
      new Client(server),
      `Pupil ${"bcdfghjmnv"[index % 10]} ${"bcdfghjmnv"[Math.floor(index / 10)]}`,
    ];
    await client.mutate("race.join", { code, name });
    const gameId = new Promise<string>((resolve) => {
      follow(client, raceId, over.signal, (race) => race.gameId && resolve(race.gameId)).catch(note);
    });
    return { client, name, gameId };
  }
  const opened = performance.now();
  const players = await Promise.all(Array.from({ length: PLAYERS }, (_, index) => join(index)));
  const joining = performance.now() - opened;

  const starting = await millisecondsFor(async () => {
    await host.mutate("race.start", { raceId });
    await Promise.all(
      players.map(async ({ client, gameId }) => client.query("game.get", { gameId: await gameId })),
    );
  });
  const start = performance.now();
  await Promise.all(
    players.map(async ({ client, name, gameId }, index) => {
      // Some finish early, and then watch. All keep to a timetable, so that a slow server is not sent less.
      const words = MISSES.slice(0, index % 4 === 0 ? 8 : undefined);
      for (const [turn, word] of words.entries()) {
        await sleep(Math.max(0, start + (turn + index / PLAYERS) * PAUSE_MS - performance.now()));
        unshown.set(`${name} ${turn}`, performance.now());
        const move = { gameId: await gameId, turn, word };
        await millisecondsFor(() => client.mutate("game.guess", move)).then((ms) => times.push(ms), note);
      }
      await client.mutate("game.resign", { gameId: await gameId }).catch(note);
      while (performance.now() + LOOK_MS < start + MISSES.length * PAUSE_MS)
        await Promise.all([client.query("race.get", { raceId }).catch(note), sleep(LOOK_MS)]);
    }),
  );
  await sleep(PAUSE_MS);
  over.abort();

  console.log(`\n${title}. Errors: ${errors.length}`, ...errors.slice(0, 3));
  console.log(`${PLAYERS} arrive over ${ARRIVAL_MS} ms, and the last is in after ${joining.toFixed(0)} ms`);
  console.log(`From the start to the last player's board: ${starting.toFixed(0)} ms`);
  console.log(`Guesses: ${describe(times)}`);
  console.log(
    `From sending a guess to the projector: median ${percentile(lags, 50).toFixed(0)} ms, most ${Math.max(...lags).toFixed(0)} ms, never shown ${unshown.size}`,
  );
  await server.remove();
}

await runBenchmark(4, async () => {
  await measure("Embedded");
  await measure("PostgreSQL", (await createCluster()).url);
});
