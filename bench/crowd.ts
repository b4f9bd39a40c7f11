// Pupils behind one address open a class's link within 5 s, at a server that has just started. Rate limits are on.
import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Client, Server } from "@jotto/harness";
import { LightClient } from "./support/light-client";
import { peakMemoryOf } from "./support/memory";
import { words, type Game } from "./support/players";
import { runBenchmark } from "./support/run";
import { millisecondsFor, percentile } from "./support/timing";

const ARRIVAL_MS = 5000;
const AS_A_BROWSER = { "accept-encoding": "gzip" };
const FOLLOWING_A_LINK = { rsc: "1" };

async function load(client: LightClient, path: string, headers = {}) {
  const { status } = await client.exchange(path, { ...AS_A_BROWSER, ...headers });
  if (status !== 200) throw new Error(`${path.split("/")[1]} answered ${status}.`);
}

async function setUp(server: Server) {
  const teacher = await new Client(server).signUp("Teacher");
  const saved = await teacher.fetch("/api/lists/upload?name=Week", {
    method: "POST",
    body: words.slice(0, 20).join("\n"),
  });
  const { listId } = (await saved.json()) as { listId: string };
  const { id } = await teacher.mutate<{ id: string }>("class.create", { name: "Oaks", listId, bank: true });
  const game = await teacher.mutate<Game>("game.start", { mode: "player-guesses", difficulty: "easy" });
  const assetsOf = async (path: string) => {
    // Browsers skip the script that is marked noModule.
    const html = (await teacher.page(path)).replace(/<script[^>]*noModule[^>]*>/g, "");
    return new Set(html.match(/\/_next\/static\/[^"\\]+/g));
  };
  const [first, all] = [await assetsOf(`/class/${id}`), await assetsOf(`/play/${game.id}`)];
  // A link is followed by asking for the next page's data, at an address that Next signs.
  const { headers } = await teacher.fetch(`/play/${game.id}`, { headers: FOLLOWING_A_LINK });
  const { search } = new URL(headers.get("location") ?? "", server.url);
  return { id, search, first: [...first], later: [...all].filter((asset) => !first.has(asset)) };
}

async function arrive(
  server: Server,
  pupils: number,
  { id, search, first, later }: Awaited<ReturnType<typeof setUp>>,
) {
  const [waits, errors] = [[] as number[], [] as string[]];
  async function reachBoard(name: string) {
    const client = new LightClient(server);
    await load(client, `/class/${id}`);
    await Promise.all(first.map((asset) => load(client, asset)));
    const key = { "idempotency-key": randomBytes(32).toString("hex") };
    const game = await client.mutate<Game>(
      "class.start",
      { shareId: id, name, pictures: ["cat", "boat"] },
      key,
    );
    await Promise.all([
      load(client, `/play/${game.id}${search}`, FOLLOWING_A_LINK),
      // After a write, a page reads again what it shows.
      load(client, "/api/trpc/account.me"),
      load(client, `/api/trpc/class.get?input=${encodeURIComponent(JSON.stringify({ shareId: id }))}`),
    ]);
    await Promise.all(later.map((asset) => load(client, asset)));
  }
  await Promise.all(
    Array.from({ length: pupils }, async (_, index) => {
      await sleep((index / pupils) * ARRIVAL_MS);
      await millisecondsFor(() =>
        reachBoard(`Pupil ${"abcdefghij"[index % 10]}${Math.floor(index / 10)}`),
      ).then(
        (ms) => waits.push(ms),
        (error) => errors.push(String(error)),
      );
    }),
  );
  const [median, longest] = [50, 100].map((percent) => (percentile(waits, percent) / 1000).toFixed(1));
  console.log(`${pupils} pupils wait ${median} s at the median, and ${longest} s at most.`);
  console.log(`Refused: ${errors.length}`, ...new Set(errors));
  console.log(`Peak memory: ${peakMemoryOf(server)}`);
}

await runBenchmark(4, async () => {
  for (const [pupils, restarted] of [
    [35, false],
    [120, true],
    [300, true],
  ] as const) {
    const server = await new Server().start();
    const lesson = await setUp(server);
    console.log(restarted ? "\nAfter a restart" : "\nOn the very first start");
    if (restarted) await server.stop("SIGTERM").then(() => server.start());
    await arrive(server, pupils, lesson);
    await server.remove();
  }
});
