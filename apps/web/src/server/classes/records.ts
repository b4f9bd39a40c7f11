// What each pupil's games at each word come to.
import type { Status } from "@jotto/engine";
import type { Viewer } from "@/server/accounts/sessions";
import type { Misspelt } from "@/server/games/store";
import { db } from "@/server/platform/runtime";

/** A number is the guesses that it was solved in. */
export type Result = number | "missed" | "playing" | "unfinished";

/** One pupil at one word. */
export interface WordRecord {
  result: Result;
  stars: number | null;
  /** They missed it, even if they have solved it since. */
  missed: boolean;
}

export interface PupilRecord {
  readonly words: Map<string, WordRecord>;
  /** The word that each misspelling was a try at. */
  readonly misspellings: Map<string, string>;
  /** They have a game open in the teacher's own browser. */
  playsHere: boolean;
}

type Played = [
  pupilId: string,
  word: string,
  status: Status | "late",
  guesses: number,
  slips: Misspelt[],
  here: boolean,
  stars: number | null,
];

function resultOf([, , status, guesses]: Played): Result {
  if (status === "solved") return guesses;
  if (status === "playing") return "playing";
  return status === "late" ? "unfinished" : "missed";
}

/** A result only ever gets better, and once a word is solved every later game at it is practice. */
function addGame(record: PupilRecord, game: Played): void {
  const [, word, , , slips, here, stars] = game;
  // An open game's cell would tell its word to whoever is playing it.
  if (here) {
    record.playsHere = true;
    return;
  }
  const before = record.words.get(word);
  if (typeof before?.result === "number") return;
  const result = resultOf(game);
  const missed = result === "missed" || before?.missed === true;
  record.words.set(word, { result: missed && typeof result !== "number" ? "missed" : result, missed, stars });
  for (const slip of slips) record.misspellings.set(slip.typed, slip.word);
}

/** By pupil. The games come as one JSON value, which is far quicker to read than thousands of rows. */
export async function recordsFor(teacher: Viewer, assignmentId: string): Promise<Map<string, PupilRecord>> {
  const [{ games }] = await db().$queryRaw<[{ games: string | null }]>`
    SELECT json_agg(
      json_build_array("pupilId", state->>'secret', CASE WHEN late THEN 'late' ELSE status END, guesses, misspellings,
        "playerId" = ${teacher.id} AND status = 'playing', CASE WHEN NOT late THEN stars END)
      ORDER BY "startedAt", "movedAt")::text AS games
    FROM "Game" WHERE "assignmentId" = ${assignmentId}`;
  const records = new Map<string, PupilRecord>();
  for (const game of JSON.parse(games ?? "[]") as Played[]) {
    const [pupilId] = game;
    const record = records.get(pupilId) ?? { words: new Map(), misspellings: new Map(), playsHere: false };
    records.set(pupilId, record);
    addGame(record, game);
  }
  return records;
}
