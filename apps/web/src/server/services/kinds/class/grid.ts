// What the teacher sees: pupils by words, and the words that need teaching.
import { setImmediate as letOthersRun } from "node:timers/promises";
import type { Week } from "@jotto/database";
import { lettering, MAX_LENGTH } from "@jotto/engine";
import { Problem } from "@/server/platform/problem";
import { db, runtime } from "@/server/platform/runtime";
import type { Viewer } from "../../accounts/sessions";
import { maySeeSecret } from "../../games/kind-table";
import type { Result, Summary } from "../../games/progress";
import { findGames, lexiconFor } from "../../games/store";
import { hidingOf, summarise } from "../../games/view";
import { rulesFor } from "../../games/words";
import { nameOf } from "./pupils";
import { requireOwnClass, type StoredClass } from "./store";
import { classesOf, wayOf } from "./teaching";

/** Of a longer list, only the words that have been played have a column. */
const MOST_UNPLAYED = 60;
const COMMONEST = 3;
const LATEST_TRIES = 20;

/** The words that pupils missed or misspelt, those that troubled the most first. Each figure counts pupils. */
function toTeach(rows: readonly Summary[]) {
  const troubles = new Map<
    string,
    { pupils: number; missed: number; misspelt: number; typed: Map<string, number> }
  >();
  function troubleWith(word: string) {
    const trouble = troubles.get(word) ?? {
      pupils: 0,
      missed: 0,
      misspelt: 0,
      typed: new Map<string, number>(),
    };
    troubles.set(word, trouble);
    return trouble;
  }
  for (const { words, results, missedBefore, misspellings } of rows) {
    const missed = words.filter((_, at) => results[at] === "missed").concat(missedBefore);
    for (const trouble of missed.map(troubleWith)) {
      trouble.missed++;
      trouble.pupils++;
    }
    for (const word of new Set(misspellings.map(({ word }) => word))) {
      troubleWith(word).misspelt++;
      if (!missed.includes(word)) troubleWith(word).pupils++;
    }
    for (const slip of misspellings) {
      const { typed } = troubleWith(slip.word);
      typed.set(slip.typed, (typed.get(slip.typed) ?? 0) + 1);
    }
  }
  return [...troubles]
    .sort(([a, one], [b, other]) => other.pupils - one.pupils || (a < b ? -1 : 1))
    .map(([word, { missed, misspelt, typed }]) => ({
      word,
      missed,
      misspelt,
      misspellings: [...typed]
        .sort(([a, one], [b, other]) => other - one || (a < b ? -1 : 1))
        .slice(0, COMMONEST)
        .map(([typed, pupils]) => ({ typed, pupils })),
    }));
}

async function wordsSetFor(found: StoredClass, week: Week): Promise<readonly string[]> {
  const { list, weeks } = found;
  if (!list || week !== weeks[0] || list.wordCount > MOST_UNPLAYED) return [];
  const { words, spelling } = await runtime().dictionaries.lexicon(list, rulesFor({ bank: true }, null));
  return wayOf(found).bank ? words : words.filter((word) => lettering(spelling).lengthOf(word) <= MAX_LENGTH);
}

/** Each pupil's summary, and whether they have a game open in the teacher's own browser. */
async function summariesOf(teacher: Viewer, weekId: string) {
  const rows = await db().$queryRaw<{ seatId: string; summary: Summary; playsHere: boolean }[]>`
    SELECT "seatId", summary, "seatId" IN (
      SELECT "seatId" FROM "Game" WHERE "playerId" = ${teacher.id} AND "weekId" = ${weekId} AND status = 'playing'
    ) AS "playsHere" FROM "Progress" WHERE "weekId" = ${weekId}`;
  return new Map(
    rows.map(({ seatId, summary, playsHere }) => [
      seatId,
      playsHere ? withoutOpenGames(summary) : { ...summary, playsHere },
    ]),
  );
}

/** An open game's cell would tell its word. */
function withoutOpenGames({ words, results, ...rest }: Summary) {
  const isOver = (_: unknown, at: number) => results[at] !== "playing";
  return { ...rest, words: words.filter(isOver), results: results.filter(isOver), playsHere: true };
}

const describeWeek = ({ id, listName, startedAt }: Week) => ({
  id,
  listName,
  startedAt: startedAt.toISOString(),
});

/** With no week named, it is the one being played. */
export async function getGrid(teacher: Viewer, classId: string, weekId?: string) {
  const found = await requireOwnClass(teacher, classId);
  const week = found.weeks.find(({ id }) => id === (weekId ?? id));
  if (!week) throw new Problem("NOT_FOUND", "There are no such results.");
  const summaries = await summariesOf(teacher, week.id);
  const rows = [...summaries.values()];
  const set = await wordsSetFor(found, week);
  const played = new Set<string>();
  for (const row of rows) for (const word of row.words) played.add(word);
  const words = [...new Set([...set, ...[...played].sort()])];
  const columns = new Map(words.map((word, column) => [word, column]));
  const isLive = week === found.weeks[0] && found.status === "playing";
  function cellsOf(row?: Summary) {
    const cells = Array<Result | "unfinished" | null>(words.length).fill(null);
    row?.results.forEach((result, at) => {
      cells[columns.get(row.words[at] ?? "") ?? 0] = result === "playing" && !isLive ? "unfinished" : result;
    });
    return cells;
  }
  return {
    id: found.id,
    name: found.name ?? "",
    code: found.code,
    shareId: found.link ?? "",
    open: found.status === "playing",
    listId: found.listId,
    way: wayOf(found),
    week: describeWeek(week),
    weeks: found.weeks.map(describeWeek),
    words,
    pupils: found.seats
      .map((seat) => ({
        id: seat.id,
        name: nameOf(seat),
        onRoster: seat.onRoster,
        playsHere: summaries.get(seat.id)?.playsHere ?? false,
        cells: cellsOf(summaries.get(seat.id)),
      }))
      .sort((a, b) => a.name.localeCompare(b.name)),
    toTeach: toTeach(rows),
  };
}

/** What a cell opens: a pupil's games at one word, the latest first. */
export async function gamesInCell(
  teacher: Viewer,
  classId: string,
  cell: Record<"weekId" | "pupilId" | "word", string>,
) {
  await requireOwnClass(teacher, classId);
  const games = await findGames({
    where: {
      weekId: cell.weekId,
      seat: { id: cell.pupilId, matchId: classId },
      state: { path: ["secret"], equals: cell.word },
    },
    orderBy: { startedAt: "desc" },
    take: LATEST_TRIES,
  });
  const shown = [];
  for (const game of games.filter((game) => maySeeSecret(teacher.id, hidingOf(game)))) {
    const { id, status, turns, startedAt } = summarise(game);
    const { spelling } = await lexiconFor(game);
    shown.push({
      id,
      status,
      turns,
      startedAt,
      spelling,
      askedForClue: game.helped,
      misspellings: game.misspellings,
    });
  }
  return shown;
}

/** Every week of every class, for the file of all that an account holds. */
export async function everyGridOf(teacher: Viewer) {
  const classes = [];
  for (const { id, name } of await classesOf(teacher)) {
    const weeks = [];
    for (const { id: weekId } of (await requireOwnClass(teacher, id)).weeks) {
      const { week, words, pupils, toTeach } = await getGrid(teacher, id, weekId);
      weeks.push({ ...week, words, pupils, toTeach });
      await letOthersRun();
    }
    classes.push({ name, weeks });
  }
  return classes;
}
