// What the teacher sees: pupils by words, and the words that need teaching.
import { setImmediate as letOthersRun } from "node:timers/promises";
import type { Assignment } from "@jotto/database";
import { lettering, MAX_LENGTH } from "@jotto/engine";
import { findLocale } from "@jotto/messages";
import type { Viewer } from "@/server/accounts/sessions";
import { Problem } from "@/shared/problem";
import { maySeeSecret, placeOf } from "@/server/games/kind";
import { findGames, lexiconFor } from "@/server/games/store";
import { summarise } from "@/server/games/view";
import { rulesFor } from "@/shared/choice";
import { db, runtime } from "@/server/platform/runtime";
import { classSettingsOf } from "./assignments";
import { isLockedOut, type Picture } from "./pictures";
import { nameOf } from "./pupil-names";
import { recordsFor, type PupilRecord } from "./records";
import { requireOwnClass } from "./store";
import { classesOf } from "./teaching";

/** Of a longer list, only the words that have been played have a column. */
const MOST_UNPLAYED = 60;
const COMMONEST = 3;
const LATEST_TRIES = 20;

/** The words that pupils missed or misspelt, those that troubled the most first. Each figure counts pupils. */
function toTeach(records: readonly PupilRecord[]) {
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
  for (const { words, misspellings } of records) {
    const missed = [...words].flatMap(([word, record]) => (record.missed ? word : []));
    for (const trouble of missed.map(troubleWith)) {
      trouble.missed++;
      trouble.pupils++;
    }
    for (const word of new Set(misspellings.values())) {
      troubleWith(word).misspelt++;
      if (!missed.includes(word)) troubleWith(word).pupils++;
    }
    for (const [slip, word] of misspellings) {
      const { typed } = troubleWith(word);
      typed.set(slip, (typed.get(slip) ?? 0) + 1);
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

/** The words of the latest list have their columns before anybody has played them. */
async function wordsSetFor(assignment: Assignment): Promise<readonly string[]> {
  const list = assignment.listId && (await db().wordList.findUnique({ where: { id: assignment.listId } }));
  if (!list || list.wordCount > MOST_UNPLAYED) return [];
  const { words, spelling } = await runtime().dictionaries.lexicon(list, rulesFor({ bank: true }, null));
  const { bank } = classSettingsOf(assignment);
  return words.filter((word) => bank || lettering(spelling).lengthOf(word) <= MAX_LENGTH);
}

const describeAssignment = ({ id, listName, startedAt }: Assignment) => ({
  id,
  listName,
  startedAt: startedAt.toISOString(),
});

/** With no assignment named, it is the latest. The API calls an assignment a week. */
export async function getGrid(teacher: Viewer, classId: string, assignmentId?: string) {
  const found = await requireOwnClass(teacher, classId);
  const [latest] = found.assignments;
  const assignment = found.assignments.find(({ id }) => id === (assignmentId ?? id));
  if (!assignment) throw new Problem("no-such-results");
  const records = await recordsFor(teacher, assignment.id);
  const played = [...records.values()].flatMap((record) => [...record.words.keys()]);
  const set = assignment === latest ? await wordsSetFor(assignment) : [];
  const words = [...new Set([...set, ...[...new Set(played)].sort()])];
  return {
    id: found.id,
    name: found.name,
    code: found.code,
    shareId: found.link,
    open: !found.closedAt,
    locale: findLocale(found.locale) ?? null,
    listId: latest?.listId ?? null,
    settings: classSettingsOf(latest),
    week: describeAssignment(assignment),
    weeks: found.assignments.map(describeAssignment),
    words,
    pupils: found.pupils
      .map((pupil) => ({
        id: pupil.id,
        name: nameOf(pupil),
        /** The name went with a deleted account. */
        nameless: pupil.name === null,
        onRoster: pupil.onRoster,
        pictures: pupil.pictures as Picture[],
        /** Somebody has taken the name, with pictures or without. */
        taken: pupil.pictures.length > 0 || pupil.firstDeviceId !== null,
        lockedOut: isLockedOut(pupil),
        playsHere: records.get(pupil.id)?.playsHere ?? false,
        cells: words.map((word) => records.get(pupil.id)?.words.get(word)?.result ?? null),
        stars: words.map((word) => records.get(pupil.id)?.words.get(word)?.stars ?? null),
      }))
      .sort((a, b) => a.name.localeCompare(b.name)),
    /** Words that were found before there were stars have none. */
    hasStars: [...records.values()].some(({ words }) => [...words.values()].some(({ stars }) => stars)),
    toTeach: toTeach([...records.values()]),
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
      assignmentId: cell.weekId,
      pupil: { id: cell.pupilId, classId },
      state: { path: ["secret"], equals: cell.word },
    },
    orderBy: { startedAt: "desc" },
    take: LATEST_TRIES,
  });
  const shown = [];
  for (const game of games.filter((game) => maySeeSecret(teacher.id, placeOf(game)))) {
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
    const { locale, assignments } = await requireOwnClass(teacher, id);
    for (const { id: weekId } of assignments) {
      const { week, words, pupils, toTeach } = await getGrid(teacher, id, weekId);
      weeks.push({ ...week, words, pupils, toTeach });
      await letOthersRun();
    }
    classes.push({ name, locale, weeks });
  }
  return classes;
}
