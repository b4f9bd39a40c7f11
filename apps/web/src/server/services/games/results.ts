import type { Prisma } from "@jotto/database";
import { lengthOf, viewOf } from "@jotto/engine";
import { isOffensive } from "@jotto/words/offensive";
import { db } from "@/server/platform/runtime";
import type { Viewer } from "../accounts/sessions";
import { fromRow } from "./store";

const MOST_ROWS = 100;

/** An offensive word is accepted as a guess, and is not shown to other people. */
const masked = (word: string) => (isOffensive(word) ? "•".repeat(lengthOf(word)) : word);

/** Everyone's finished games at one word, best first. They give the word away: check first who is asking. */
export async function resultsOf(viewer: Viewer | null, games: Prisma.GameWhereInput) {
  const include = { player: { select: { name: true } } };
  const orderBy = [{ guesses: "asc" }, { movedAt: "asc" }] satisfies Prisma.GameOrderByWithRelationInput[];
  const ended = { ...games, status: { not: "playing" } };
  const solved = await db().game.findMany({
    where: { ...games, status: "solved" },
    include,
    orderBy,
    take: MOST_ROWS,
  });
  const unsolved = await db().game.findMany({
    where: { ...games, status: { notIn: ["playing", "solved"] } },
    include,
    orderBy: { movedAt: "asc" },
    take: MOST_ROWS - solved.length,
  });
  return {
    players: await db().game.count({ where: ended }),
    rows: [...solved, ...unsolved].map((row) => {
      const { status, turns } = viewOf(fromRow(row).state);
      const shown = turns.map((turn) => ({ ...turn, word: masked(turn.word) }));
      return { name: row.alias ?? row.player.name, you: row.playerId === viewer?.id, status, turns: shown };
    }),
  };
}
