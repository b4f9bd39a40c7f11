// A pupil's games of one week, summed up as they are written, so that a grid costs the same however many there are.
import type { Transaction } from "@jotto/database";
import type { Status } from "@jotto/engine";

export type Misspelt = { readonly typed: string; readonly word: string };

/** A number is the guesses that it was solved in. */
export type Result = number | "missed" | "playing";

/** In flat lists, which are the quickest to store and to read. */
export type Summary = {
  readonly words: string[];
  /** For each word: the pupil's open game at it, or else their latest. */
  readonly results: Result[];
  /** The words that an earlier game missed, and whose result does not say so. */
  readonly missedBefore: string[];
  readonly misspellings: Misspelt[];
};

/** The caller has locked the class. */
export async function recordProgress(
  tx: Transaction,
  key: { weekId: string; seatId: string },
): Promise<void> {
  const games = await tx.$queryRaw<
    { word: string; status: Status; guesses: number; misspellings: Misspelt[] }[]
  >`
    SELECT state->>'secret' AS word, status, guesses, misspellings FROM "Game"
    WHERE "seatId" = ${key.seatId} AND "weekId" = ${key.weekId} ORDER BY status = 'playing', "startedAt"`;
  const played = games.map(({ word, status, guesses }): [string, Result] => [
    word,
    status === "solved" ? guesses : status === "playing" ? status : "missed",
  ]);
  const latest = new Map(played);
  const missedBefore = played.filter(
    ([word, result]) => result === "missed" && latest.get(word) !== "missed",
  );
  const slips = new Map(games.flatMap(({ misspellings }) => misspellings).map((slip) => [slip.typed, slip]));
  const summary = {
    words: [...latest.keys()],
    results: [...latest.values()],
    missedBefore: [...new Map(missedBefore).keys()],
    misspellings: [...slips.values()],
  } satisfies Summary;
  await tx.progress.upsert({
    where: { weekId_seatId: key },
    create: { ...key, summary },
    update: { summary },
  });
}
