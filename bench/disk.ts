// The embedded database's use of its disk, and how long its housekeeping holds other players.
import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setImmediate as letOthersRun, setTimeout as sleep } from "node:timers/promises";
import { openDatabase, type Database } from "@jotto/database";
import { playBotGames } from "./seed/bot-games";
import { runBenchmark } from "./support/run";
import { millisecondsFor, percentile } from "./support/timing";

const EDITS = 120;
const GAMES = 100_000;

/** A million words, in 9 MB. */
const LIST = JSON.stringify(
  Array.from({ length: 1_000_000 }, (_, index) => ((index * 7919) % 26 ** 6).toString(26).padStart(6, "0")),
);

const PIECE_LENGTH = 500_000;

/** In pieces, as the server stores one. */
async function storeList({ prisma }: Database, versionId: string) {
  await prisma.dictionaryVersion.createMany({ data: { id: versionId } });
  for (let position = 0; position * PIECE_LENGTH < LIST.length; position++) {
    const text = LIST.slice(position * PIECE_LENGTH, (position + 1) * PIECE_LENGTH);
    await prisma.dictionaryPiece.createMany({ data: { versionId, position, text } });
  }
}

const megabytesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((name) => statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0)
    .reduce((sum, size) => sum + size / 2 ** 20, 0);

const seconds = (milliseconds: number) => `${(milliseconds / 1000).toFixed(1)} s`;

/** Runs in a process of its own, which then waits to be killed. */
async function edit(folder: string) {
  const database = await openDatabase({ folder });
  const times = {
    "Storing a list": [] as number[],
    "Deleting one": [] as number[],
    "A small query": [] as number[],
  };
  let [log, whole] = [0, 0];
  async function step(kind: keyof typeof times, work: () => Promise<unknown>) {
    times[kind].push(await millisecondsFor(work));
    log = Math.max(log, megabytesIn(join(folder, "pg_wal")));
    whole = Math.max(whole, megabytesIn(folder));
    await letOthersRun();
  }
  // As in a real edit, small queries come between the two large ones. They also wait for any housekeeping that is due.
  const small = () => database.prisma.player.count();
  for (let version = 0; version <= EDITS; version++) {
    await step("Storing a list", () => storeList(database, `${version}`));
    await step("A small query", small);
    await step("Deleting one", () =>
      database.prisma.dictionaryVersion.deleteMany({ where: { id: `${version - 1}` } }),
    );
    await step("A small query", small);
  }
  console.log(
    `Over ${EDITS} edits of a 9 MB list: largest log ${log.toFixed(0)} MB, largest folder ${whole.toFixed(0)} MB`,
  );
  for (const [kind, taken] of Object.entries(times)) {
    const [median, most, longest] = [50, 95, 100].map((percent) => percentile(taken, percent).toFixed(0));
    console.log(`${kind}: median ${median} ms, 95th percentile ${most} ms, longest ${longest} ms`);
  }
  process.send?.("done");
  await sleep(60_000);
}

async function addGames(database: Database) {
  await storeList(database, "played");
  await database.prisma.$queryRawUnsafe(`INSERT INTO "Player" (id) SELECT n FROM generate_series(0, 999) n`);
  const played = JSON.stringify(playBotGames(50));
  for (let added = 0; added < GAMES; added += 1000)
    await database.prisma.$queryRawUnsafe(
      `INSERT INTO "Game" (id, "playerId", kind, "dictionaryId", difficulty, choice, state, revision,
        mode, status, guesses, "startedAt", "movedAt")
      SELECT left(md5(random()::text), 22), floor(random() * 1000), 'ranked', 'played', difficulty, choice, state,
        guesses, state ->> 'mode', status, guesses, now(), now()
      FROM generate_series(1, 20), jsonb_to_recordset($1::text::jsonb)
        AS game(difficulty text, choice jsonb, state jsonb, status text, guesses int)`,
      played,
    );
}

async function reportHold(label: string, work: () => Promise<unknown>) {
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  // The monitor measures from one of its ticks to the next.
  await sleep(10);
  const time = await millisecondsFor(work);
  await sleep(10);
  delay.disable();
  console.log(`${label}: ${seconds(time)}, holding players for at most ${(delay.max / 1e6).toFixed(0)} ms`);
}

async function measure() {
  const home = mkdtempSync(join(tmpdir(), "jotto-disk-"));
  const folder = join(home, "database");
  const editor = fork(import.meta.filename, [folder]);
  process.on("exit", () => {
    editor.kill("SIGKILL");
    rmSync(home, { recursive: true, force: true });
  });
  const exited = once(editor, "exit");
  await Promise.race([
    once(editor, "message"),
    exited.then(() => Promise.reject(new Error("The edits failed."))),
  ]);
  editor.kill("SIGKILL");
  await exited;

  const start = performance.now();
  const database = await openDatabase({ folder });
  console.log(`Opening after kill -9: ${seconds(performance.now() - start)}`);

  await addGames(database);
  console.log(`With ${GAMES.toLocaleString("en")} games:`);
  await reportHold("The first vacuum", () => database.vacuum());
  await reportHold("The next", () => database.vacuum());
  await reportHold("A backup", () => database.backUp(join(home, "backup")));
  await database.close();
}

const [editedFolder] = process.argv.slice(2);
await (editedFolder ? edit(editedFolder) : runBenchmark(6, measure));
