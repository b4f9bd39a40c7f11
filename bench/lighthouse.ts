// Prints Lighthouse's mobile scores. Lighthouse is large, so it is fetched only when this runs.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { Client } from "@jotto/harness";
import type { Game } from "./support/players";
import { runBenchmark } from "./support/run";
import { startServer } from "./support/server";

type Report = { categories: Record<string, { title: string; score: number }> };

await runBenchmark(8, async () => {
  const server = await startServer();
  const client = new Client(server);
  const game = await client.mutate<Game>("game.start", { mode: "player-guesses", difficulty: "easy" });
  const flags = [
    "--quiet",
    "--output=json",
    "--no-enable-error-reporting",
    "--only-categories=performance,accessibility",
    `--extra-headers=${JSON.stringify({ cookie: client.cookie })}`,
    `--chrome-flags=--headless --disable-background-networking${process.getuid?.() === 0 ? " --no-sandbox" : ""}`,
  ];
  for (const [name, path] of Object.entries({
    home: "/",
    play: `/play/${game.id}`,
    leaderboard: "/leaderboard",
  })) {
    await client.page(path);
    const { stdout } = await promisify(execFile)(
      "npx",
      ["--yes", "lighthouse@12.2.3", server.url + path, ...flags],
      { maxBuffer: 2 ** 26 },
    );
    const scores = Object.values((JSON.parse(stdout) as Report).categories).map(
      ({ title, score }) => `${title} ${Math.round(100 * score)}`,
    );
    console.log(`${name}: ${scores.join(", ")}`);
  }
});
