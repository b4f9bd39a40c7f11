// Prints Lighthouse's mobile scores. Lighthouse is large, so it is fetched only when this runs.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { Client } from "@jotto/harness";
import { requireBrowser } from "../scripts/browser.js";
import type { Game } from "./support/players";
import { runBenchmark } from "./support/run";
import { startServer } from "./support/server";
import { percentile } from "./support/timing";

/** One run's score swings with whatever else the machine does. */
const RUNS = 5;

interface Report {
  categories: Record<"performance" | "accessibility", { score: number }>;
  environment: { benchmarkIndex: number };
}

async function audit(url: string, cookie: string): Promise<Report> {
  const flags = [
    "--quiet",
    "--output=json",
    "--no-enable-error-reporting",
    "--only-categories=performance,accessibility",
    `--extra-headers=${JSON.stringify({ cookie })}`,
    `--chrome-flags=--headless --disable-background-networking${process.getuid?.() === 0 ? " --no-sandbox" : ""}`,
  ];
  const command = ["--yes", "lighthouse@12.2.3", url, ...flags];
  const env = { ...process.env, CHROME_PATH: requireBrowser() };
  const { stdout } = await promisify(execFile)("npx", command, { env, maxBuffer: 2 ** 26 });
  return JSON.parse(stdout) as Report;
}

function describe(figures: number[]): string {
  const [least, median, most] = [1, 50, 100].map((percent) => Math.round(percentile(figures, percent)));
  return `${median} (${least} to ${most})`;
}

await runBenchmark(10, async () => {
  const server = await startServer();
  const client = new Client(server);
  const game = await client.mutate<Game>("game.start", { mode: "player-guesses", difficulty: "easy" });
  const pages = { home: "/", play: `/play/${game.id}`, leaderboard: "/leaderboard" };

  for (const [name, path] of Object.entries(pages)) {
    await client.page(path);
    const reports: Report[] = [];
    while (reports.length < RUNS) reports.push(await audit(server.url + path, client.cookie));
    const scores = (category: keyof Report["categories"]) =>
      describe(reports.map(({ categories }) => 100 * categories[category].score));
    const speed = describe(reports.map(({ environment }) => environment.benchmarkIndex));
    console.log(
      `${name}: performance ${scores("performance")}, accessibility ${scores("accessibility")}, processor index ${speed}`,
    );
  }
});
