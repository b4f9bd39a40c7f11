// What one player's heavy work costs a bystander, on the embedded database with rate limits on.
import { execFile } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { openDatabase } from "@jotto/database";
import { lexiconOf, STANDARD_RULES } from "@jotto/engine";
import { ENGLISH } from "@jotto/words/english";
import { Client, MISSES, PASSWORD, Server } from "@jotto/harness";
import { createCluster } from "../scripts/postgres.js";
import { peakMemoryOf } from "./support/memory";
import { guesser, opponentOf, type Game, type Move } from "./support/players";
import { runBenchmark } from "./support/run";
import { millisecondsFor, percentile } from "./support/timing";

const COMMAND = join(import.meta.dirname, "../apps/cli/dist/jotto.js");
const LIST_WORDS = 1_000_000;
const HISTORY_GAMES = 100_000;

/** All different, and spread over the alphabet. */
const wordAt = (index: number) =>
  Array.from(((index * 7919) % 26 ** 6).toString(26).padStart(6, "0"), (digit) =>
    String.fromCharCode(97 + parseInt(digit, 26)),
  ).join("");

const figuresOf = (times: number[]) =>
  `median ${percentile(times, 50).toFixed(0)} ms, longest ${percentile(times, 100).toFixed(0)} ms, of ${times.length}`;

/** The bystanders take turns, so that one of them is nearly always waiting and none meets a rate limit. */
async function beside<Result>(
  bystanders: Move[],
  label: string,
  work: () => Promise<Result>,
): Promise<Result> {
  const waits: number[] = [];
  let done = false;
  const watching = (async () => {
    for (let turn = 0; !done; turn++, await sleep(15))
      waits.push(await millisecondsFor(bystanders[turn % bystanders.length]!));
  })();
  const start = performance.now();
  const result = await work().finally(() => (done = true));
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  await watching;
  console.log(`${label} (${seconds} s). A bystander: ${figuresOf(waits)}`);
  return result;
}

async function guessersAt(server: Server): Promise<Move[]> {
  const bystanders = Array.from({ length: 20 }, () => guesser(new Client(server)));
  for (const move of bystanders) await move();
  return bystanders;
}

async function largeList(server: Server) {
  const owner = await new Client(server).signUp("Owner");
  const other = await new Client(server).signUp("Other");
  const bystanders = await guessersAt(server);
  async function uploadThreeWords() {
    await sleep(500);
    const time = await millisecondsFor(() =>
      other.fetch("/api/lists/upload?name=Small", { method: "POST", body: "knee wrist thumb" }),
    );
    console.log(`A three-word upload, begun half a second after the next one: ${time.toFixed(0)} ms`);
  }
  async function upload(count: number) {
    const body = Buffer.from(Array.from({ length: count }, (_, index) => wordAt(index)).join("\n"));
    return beside(bystanders, `Uploading ${count} words`, async () => {
      const answer = await owner.fetch("/api/lists/upload?name=List", { method: "POST", body });
      if (!answer.ok) throw new Error(await answer.text());
      return ((await answer.json()) as { listId: string }).listId;
    });
  }
  async function play(dictionaryId: string) {
    const choice = { mode: "player-guesses", difficulty: "easy", dictionaryId };
    const game = await beside(bystanders, "Starting a game", () => owner.mutate<Game>("game.start", choice));
    const times = [];
    for (let turn = 0; turn < 9; turn++)
      times.push(
        await millisecondsFor(() =>
          owner.mutate("game.guess", { gameId: game.id, turn, word: wordAt(turn) }),
        ),
      );
    console.log(`The owner's guesses: ${figuresOf(times)}`);
    return game.id;
  }

  const small = await upload(5000);
  await play(small);
  await owner.mutate("list.delete", { listId: small });
  const [listId] = await Promise.all([upload(LIST_WORDS), uploadThreeWords()]);
  const gameId = await play(listId);
  await beside(bystanders, "The coach", () => owner.query("game.assist", { gameId }));
  console.log(`Peak memory so far: ${peakMemoryOf(server)}`);
  await beside(bystanders, "The smart computer", () =>
    owner.mutate("game.start", { mode: "computer-guesses", strategy: "smart", dictionaryId: listId }),
  );
  await beside(bystanders, "An edit", () => owner.mutate("list.edit", { listId, remove: [wordAt(99)] }));
  console.log(`Peak memory: ${peakMemoryOf(server)}`);
  await beside(bystanders, "A backup", () =>
    promisify(execFile)(process.execPath, [COMMAND, "backup", join(server.folder, "copy")], {
      env: { JOTTO_DATA_DIR: server.folder },
    }),
  );
}

/** An account with as many games as one may have, each a copy of one game of eight guesses. */
async function longHistory(server: Server) {
  const owner = await new Client(server).signUp("Owner");
  const { id: gameId } = await owner.mutate<Game>("game.start", {
    mode: "player-guesses",
    difficulty: "easy",
  });
  for (const [turn, word] of MISSES.slice(0, 8).entries())
    await owner.mutate("game.guess", { gameId, turn, word });
  await owner.mutate("game.resign", { gameId });
  await server.stop("SIGTERM");
  const database = await openDatabase({ folder: join(server.folder, "database") });
  await database.prisma.$executeRaw`
    INSERT INTO "Game" (id, "playerId", kind, "dictionaryId", choice, state, mode, status, guesses, "startedAt", "movedAt")
    SELECT md5(n::text), "playerId", kind, "dictionaryId", choice, state, mode, status, guesses,
      "startedAt" - n * interval '1 minute', "movedAt" - n * interval '1 minute'
    FROM "Game", generate_series(2, ${HISTORY_GAMES}::int) n`;
  await database.vacuum();
  await database.close();
  await server.start();

  const bystanders = await guessersAt(server);
  // Next loads its code for routes when it is first asked, whatever the size of the answer.
  await beside(bystanders, "The first file after a start, of no games", () =>
    new Client(server).page("/api/history/export?format=csv"),
  );
  for (const path of ["history/export?format=csv", "history/export?format=json", "account/export"])
    await beside(bystanders, `/api/${path} of ${HISTORY_GAMES} games`, () => owner.page(`/api/${path}`));
  await beside(bystanders, "Their statistics", () => owner.query("history.statistics"));
  await beside(bystanders, "Deleting the account", () =>
    owner.mutate("account.delete", { password: PASSWORD }),
  );
}

/** Blind guesses of eight letters make the longest proofs. */
async function coach(server: Server) {
  const bystanders = await guessersAt(server);
  const { words, secretCount } = lexiconOf(ENGLISH, { ...STANDARD_RULES, length: 8 });
  const asks: (() => Promise<unknown>)[] = [];
  for (let game = 0; game < 20; game++) {
    const player = new Client(server);
    const choice = { mode: "player-guesses", difficulty: "easy", length: 8 };
    const { id: gameId } = await player.mutate<Game>("game.start", choice);
    for (let turn = 0; turn < 14; turn++)
      await player.mutate("game.guess", { gameId, turn, word: words[secretCount + 7 * game + 397 * turn] });
    asks.push(() => player.query("game.assist", { gameId }));
  }
  await beside(bystanders, "The coach, for 20 long games at once", () =>
    Promise.all(asks.map((ask) => ask())),
  );
}

async function reviews(server: Server) {
  async function finishedGame() {
    const player = new Client(server);
    const { id: gameId } = await player.mutate<Game>("game.start", {
      mode: "player-guesses",
      difficulty: "easy",
    });
    for (const [turn, word] of MISSES.slice(0, 8).entries())
      await player.mutate("game.guess", { gameId, turn, word });
    await player.mutate("game.resign", { gameId });
    return () =>
      Promise.all([player.query("review.get", { gameId }), player.query("review.comparison", { gameId })]);
  }
  const asks = await Promise.all(Array.from({ length: 20 }, finishedGame));
  const bystanders = Array.from({ length: 10 }, () => opponentOf("smart", new Client(server)));
  for (const move of bystanders) await move();
  await beside(bystanders, "Smart moves alone", () => sleep(3000));
  await beside(bystanders, "Smart moves beside 20 reviews", () => Promise.all(asks.map((ask) => ask())));
}

async function frozenDatabase() {
  const cluster = await createCluster();
  const client = new Client(await new Server().start({ DATABASE_URL: cluster.url }));
  const thaw = cluster.freeze();
  const start = performance.now();
  await Promise.all(
    ["/api/health", "/"].map(async (path) => {
      const { status } = await client.fetch(path);
      console.log(
        `With PostgreSQL frozen, ${path} answers ${status} in ${(performance.now() - start).toFixed(0)} ms.`,
      );
    }),
  ).finally(thaw);
}

await runBenchmark(10, async () => {
  for (const measure of [largeList, longHistory, coach, reviews]) {
    const server = await new Server().start();
    await measure(server);
    await server.remove();
  }
  await frozenDatabase();
});
