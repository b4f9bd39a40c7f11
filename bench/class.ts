// Prints how long a class's grid takes to load with 35 pupils and 5,000 games.
import { Client, type Server } from "@jotto/harness";
import { ENGLISH } from "@jotto/words/english";
import { createCluster } from "../scripts/postgres.js";
import { runBenchmark } from "./support/run";
import { startServer } from "./support/server";
import { millisecondsFor, percentile } from "./support/timing";

const PUPILS = Array.from({ length: 35 }, (_, at) => `Pupil ${"bcdfghj"[at % 7]} ${"bcdfg"[at % 5]}`);
const GAMES = 5000;
const TARGET_MS = 100;
const WARM_UP_ROUNDS = 30;
const ROUNDS = 200;

const SHAPES = [
  { title: "11 lists of 13 words, each played once", lists: 11, words: 13 },
  { title: "1 list of 14 words, played over and over", lists: 1, words: 14 },
  { title: "1 list of 143 words, played once", lists: 1, words: 143 },
];

interface Game {
  readonly id: string;
  readonly status: string;
  readonly bank: { words: string[] };
}

async function newList(teacher: Client, number: number, size: number): Promise<string> {
  const body = ENGLISH.secrets
    .filter((word) => word.length > 5)
    .slice(number * size, (number + 1) * size)
    .join("\n");
  const answer = await teacher.fetch(`/api/lists/upload?name=Week ${number + 1}`, { method: "POST", body });
  return ((await answer.json()) as { listId: string }).listId;
}

/** Through the API, as pupils would: one game in five has a misspelling, then a guess, and a miss gives up. */
async function playGames(server: Server, shareId: string, count: number): Promise<void> {
  const playAs = async (name: string, place: number) => {
    const device = new Client(server);
    for (let at = place; at < count; at += PUPILS.length) {
      const { id: gameId, bank } = await device.mutate<Game>("class.start", {
        shareId,
        name,
        pictures: ["cat", "boat"],
      });
      const word = bank.words[at % bank.words.length] ?? "";
      if (at % 5 === 0)
        await device.mutate("game.guess", { gameId, turn: 0, word: `${word}q` }).catch(() => null);
      const { status } = await device.mutate<Game>("game.guess", { gameId, turn: 0, word });
      if (status === "playing") await device.mutate("game.resign", { gameId });
    }
  };
  await Promise.all(PUPILS.map(playAs));
}

async function measure(server: Server, { title, lists, words }: (typeof SHAPES)[number]) {
  const teacher = await new Client(server).signUp(`Teacher ${lists} ${words}`);
  const newClass = async (listId: string) =>
    (
      await teacher.mutate<{ id: string }>("class.create", {
        name: "Oaks",
        listId,
        bank: true,
        roster: PUPILS.join("\n"),
      })
    ).id;
  let full = "";
  for (let week = 0; week < lists; week++) {
    const listId = await newList(teacher, week, words);
    if (full) await teacher.mutate("class.setList", { classId: full, listId, bank: true });
    else full = await newClass(listId);
    await playGames(server, full, Math.ceil(GAMES / lists));
  }

  console.log(`\n${title}`);
  const requests = {
    "class.grid": (classId: string) => teacher.query("class.grid", { classId }),
    "the page": (classId: string) => teacher.page(`/teach/${classId}`),
  };
  for (const [name, send] of Object.entries(requests)) {
    const times: number[] = [];
    for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++)
      times.push(await millisecondsFor(() => send(full)));
    const [median = 0, most = 0] = [50, 99].map((percent) =>
      percentile(times.slice(WARM_UP_ROUNDS), percent),
    );
    const verdict = median > TARGET_MS ? `, over the target of ${TARGET_MS} ms` : "";
    console.log(`${name}: median ${median.toFixed(1)} ms${verdict}, 99th percentile ${most.toFixed(1)} ms`);
  }
}

await runBenchmark(20, async () => {
  const server = await startServer((await createCluster()).url);
  for (const shape of SHAPES) await measure(server, shape);
});
