// Prints how long Me takes for a player with 100 games, and for one with 10,000.
import { openDatabase } from "@jotto/database";
import { Client, PASSWORD } from "@jotto/harness";
import { hashPassword, PASSWORD_COST } from "../apps/web/src/server/platform/passwords";
import { createCluster } from "../scripts/postgres.js";
import { seed } from "./seed/seed";
import { runBenchmark } from "./support/run";
import { startServer } from "./support/server";
import { millisecondsFor, percentile } from "./support/timing";

const PLAYERS = 10;
const ROUNDS = 100;

async function playerWith(games: number) {
  const cluster = await createCluster();
  await seed(cluster.url, { players: PLAYERS, games: PLAYERS * games });
  const { prisma, close } = await openDatabase(cluster);
  const data = { passwordHash: await hashPassword(PASSWORD, PASSWORD_COST) };
  await prisma.player.updateMany({ where: { name: "Bot 1" }, data });
  await close();
  const client = new Client(await startServer(cluster.url));
  await client.signIn("Bot 1");
  const first = await millisecondsFor(() => client.query("progress.get"));
  return { games, client, first, figures: [] as number[], page: [] as number[] };
}

await runBenchmark(5, async () => {
  const players = [await playerWith(100), await playerWith(10_000)];
  for (let round = 0; round < ROUNDS; round++) {
    for (const { client, figures, page } of players) {
      figures.push(await millisecondsFor(() => client.query("progress.get")));
      page.push(await millisecondsFor(() => client.page("/me")));
    }
  }
  for (const { games, first, figures, page } of players) {
    const [get, me] = [figures, page].map((times) => percentile(times, 50).toFixed(1));
    console.log(
      `${games} games: progress.get ${get} ms (${first.toFixed(0)} ms the first time), /me ${me} ms`,
    );
  }
});
