// Prints how much longer the leaderboard and history take with a hundred times the games and players.
import { openDatabase } from "@jotto/database";
import { hashPassword, PASSWORD_COST } from "../apps/web/src/server/platform/passwords";
import { createCluster } from "../scripts/postgres.js";
import { Client, PASSWORD } from "@jotto/harness";
import { runBenchmark } from "./support/run";
import { startServer } from "./support/server";
import { millisecondsFor, percentile } from "./support/timing";
import { seed, type Size } from "./seed/seed";

const SMALL = { players: 1000, games: 10_000 };
const LARGE = { players: 100_000, games: 1_000_000 };
const TARGET = 3;
const WARM_UP_ROUNDS = 20;
const MOST_ROUNDS = 200;
const MOST_SECONDS = 60;

const REQUESTS: Record<string, (client: Client) => Promise<unknown>> = {
  "/leaderboard": (client) => client.page("/leaderboard?difficulty=easy"),
  "leaderboard.get": (client) => client.query("leaderboard.get", { difficulty: "easy" }),
  "/history": (client) => client.page("/history"),
  "history.list": (client) => client.query("history.list"),
};

/** A cluster and a server of this size, with two of its bots signed in. */
async function openSite(size: Size) {
  const cluster = await createCluster();
  const seconds = (await millisecondsFor(() => seed(cluster.url, size))) / 1000;
  const [server, { prisma, close }] = await Promise.all([startServer(cluster.url), openDatabase(cluster)]);
  // The seeding's writes must not be flushed while requests are timed.
  await prisma.$executeRaw`CHECKPOINT`;
  const where = { difficulty: "easy", period: "all" };
  const lines = await prisma.standing.count({ where });
  console.log(`${size.games} games, ${lines} players on the board: seeded in ${seconds.toFixed(0)} s`);

  async function signInAt(rank: number): Promise<Client> {
    const { playerId: id } = await prisma.standing.findFirstOrThrow({
      where,
      orderBy: [
        { provisional: "asc" },
        { score: "asc" },
        { games: "desc" },
        { reachedAt: "asc" },
        { playerId: "asc" },
      ],
      skip: rank - 1,
    });
    const { name } = await prisma.player.update({
      where: { id },
      data: { passwordHash: await hashPassword(PASSWORD, PASSWORD_COST) },
    });
    const client = new Client(server);
    await client.signIn(name ?? "");
    const { me } = await client.query<{ me: { rank: number } | null }>("leaderboard.get", {
      difficulty: "easy",
    });
    if (me?.rank !== rank) throw new Error(`${name} is ranked ${me?.rank}, and should be ${rank}.`);
    return client;
  }
  const players = { middle: await signInAt(Math.ceil(lines / 2)), bottom: await signInAt(lines) };
  await close();
  return players;
}

await runBenchmark(15, async () => {
  const sites = { small: await openSite(SMALL), large: await openSite(LARGE) };
  const cases = Object.entries(REQUESTS).flatMap(([name, send]) =>
    (["middle", "bottom"] as const).map((place) => ({
      name,
      send,
      place,
      small: [] as number[],
      large: [] as number[],
    })),
  );

  const deadline = performance.now() + MOST_SECONDS * 1000;
  for (
    let round = -WARM_UP_ROUNDS;
    round < MOST_ROUNDS && (round < 1 || performance.now() < deadline);
    round++
  ) {
    // The sizes take turns, and turns to go first, so that whatever else the machine does slows both alike.
    const sizes = round % 2 ? (["small", "large"] as const) : (["large", "small"] as const);
    for (const one of cases) {
      for (const size of sizes) {
        const time = await millisecondsFor(() => one.send(sites[size][one.place]));
        if (round >= 0) one[size].push(time);
      }
    }
  }

  for (const { name, place, ...times } of cases) {
    const [small, large] = [percentile(times.small, 50), percentile(times.large, 50)];
    const verdict = large / small > TARGET ? `, over the target of ${TARGET}` : "";
    console.log(
      `${name}, ${place} player, median of ${times.small.length}: ${small.toFixed(1)} ms, then ${large.toFixed(1)} ms (${(large / small).toFixed(2)} times${verdict})`,
    );
  }
});
