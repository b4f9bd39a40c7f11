// Everybody's game begins together, and the word is kept until the round ends.
import type { Match, Prisma, Transaction } from "@jotto/database";
import { GUESS_LIMITS } from "@jotto/engine";
import type { Viewer } from "@/server/accounts/sessions";
import { Problem } from "@/shared/problem";
import { settingsIn } from "@/server/games/settings";
import { insertGames, stopGames } from "@/server/games/store";
import { builtInSource, drawUnplayed, listSource } from "@/server/games/words";
import { isPresent } from "@/server/matches/presence";
import { isOverdue, announceMatchChange } from "@/server/matches/seats";
import { newId } from "@/server/platform/ids";
import { clockTime, db, now } from "@/server/platform/runtime";
import { MINUTE, SECOND, shifted } from "@/server/platform/time";
import { commit, oneRow, retryOnLostRow, withLocks } from "@/server/platform/transactions";

/** Between rounds, a host who is not heard of for this long has left. */
const HOST_AWAY_AFTER = MINUTE;

/** The races that a player hosts or sits in. */
export const roomsOf = (playerId = "") =>
  ({
    kind: "race",
    OR: [{ hostId: playerId }, { seats: { some: { playerId } } }],
  }) satisfies Prisma.MatchWhereInput;

/** The seats that play the next round. A pupil's is kept for them while they are at no device. */
export const IN_THE_ROOM = {
  counts: true,
  OR: [{ playerId: { not: null } }, { holder: "pupil" }],
} satisfies Prisma.SeatWhereInput;

/** How many rounds were played before the latest "again". */
export const roundsBefore = (match: Match): number => match.lastRound - (settingsIn(match).rounds ?? 1);

export const isRoundOver = (match: Match, round: number): boolean =>
  round < match.round || match.deadline === null || isOverdue(match);

async function endRound(tx: Transaction, match: Match): Promise<void> {
  const status = match.round < match.lastRound ? "waiting" : "finished";
  await tx.match.update({ where: { id: match.id }, data: { status, deadline: null, movedAt: now() } });
  await stopGames(tx, { seat: { matchId: match.id } });
  await announceMatchChange(tx, match);
}

/** Ends a locked race's round, unless somebody is still playing. */
export async function endRoundIfDone(tx: Transaction, matchId: string): Promise<void> {
  const match = await tx.match.findUniqueOrThrow({ where: { id: matchId } });
  const open = { status: "playing", playerId: { not: null }, seat: { matchId } };
  if (match.status === "playing" && !(await tx.game.findFirst({ where: open, select: { id: true } })))
    await endRound(tx, match);
}

/** Ends a locked race, and takes its code away. */
export async function closeRoom(tx: Transaction, match: Match): Promise<void> {
  if (match.status === "playing") await endRound(tx, match);
  await announceMatchChange(tx, match);
  await tx.match.update({ where: { id: match.id }, data: { status: "finished", code: null } });
}

/** Ends a round whose time is up, and tells whether that was so. */
export async function settleRound(seen: Match): Promise<boolean> {
  if (!isOverdue(seen)) return false;
  await withLocks({ player: null, matches: oneRow(seen.id) }, async (tx) => {
    const match = await tx.match.findUnique({ where: { id: seen.id } });
    if (match && isOverdue(match)) await endRound(tx, match);
  });
  return true;
}

/** For the rounds that nobody is watching. */
export async function settleRounds(): Promise<void> {
  for (const match of await db().match.findMany({ where: { kind: "race", deadline: { lte: clockTime() } } }))
    await settleRound(match);
}

/** The race as it stands now, for its host and its players. */
export async function requireRace(viewer: Viewer | null, id: string): Promise<Match> {
  const match = await db().match.findUnique({ where: { id, ...roomsOf(viewer?.id) } });
  if (!match) throw new Problem("not-in-race");
  return (await settleRound(match)) ? requireRace(viewer, id) : match;
}

export async function withRaceLocked<T>(
  viewer: Viewer | null,
  id: string,
  work: (tx: Transaction, match: Match) => Promise<T>,
): Promise<T> {
  await requireRace(viewer, id);
  return commit({ player: viewer?.id ?? null, matches: oneRow(id) }, async (tx) =>
    work(tx, await tx.match.findUniqueOrThrow({ where: { id } })),
  );
}

export function requireHost(viewer: Viewer | null, { hostId }: Match): void {
  if (hostId !== viewer?.id) throw new Problem("not-the-host");
}

/** The host starts each round. If they leave in the middle of a race, any player can. */
export async function mayStart(viewer: Viewer | null, match: Match): Promise<boolean> {
  if (match.hostId === viewer?.id) return true;
  const stalled =
    match.status === "waiting" &&
    match.round > roundsBefore(match) &&
    match.movedAt <= shifted(now(), -HOST_AWAY_AFTER);
  return stalled && !(await isPresent(match.id, match.hostId, HOST_AWAY_AFTER));
}

async function drawRound(match: Match) {
  const { variant = {}, englishGuesses, listName } = settingsIn(match);
  const list = match.listId ? await db().wordList.findUnique({ where: { id: match.listId } }) : null;
  if (listName && !list) throw new Problem("list-deleted", { name: listName });
  const earlier = await db().$queryRaw<{ secret: string }[]>`
    SELECT DISTINCT ON (round) state->>'secret' AS secret FROM "Game" JOIN "Seat" seat ON seat.id = "seatId"
    WHERE "matchId" = ${match.id} ORDER BY round`;
  const state = await drawUnplayed(
    list,
    variant,
    GUESS_LIMITS.easy,
    earlier.map(({ secret }) => secret),
  );
  return {
    state,
    source: await (list ? listSource(list, { ...variant, englishGuesses }) : builtInSource(variant)),
  };
}

/** Does nothing while a round is on, so it is safe to send twice. */
export const startRound = (viewer: Viewer | null, raceId: string) =>
  retryOnLostRow(async () => {
    const before = await requireRace(viewer, raceId);
    if (!(await mayStart(viewer, before))) requireHost(viewer, before);
    if (before.status === "finished") throw new Problem("race-over");
    const { state, source } = await drawRound(before);
    return withRaceLocked(viewer, raceId, async (tx, match) => {
      if (match.status !== "waiting" || match.round !== before.round) return { id: raceId };
      const seats = await tx.seat.findMany({ where: { matchId: raceId, ...IN_THE_ROOM } });
      if (!seats.some(({ playerId }) => playerId)) throw new Problem("room-empty");
      const round = match.round + 1;
      const deadline = shifted(now(), (settingsIn(match).seconds ?? 0) * SECOND);
      await tx.match.update({
        where: { id: raceId },
        data: { status: "playing", round, deadline, movedAt: now() },
      });
      const games = seats.map(({ id: seatId, playerId }) => ({
        id: newId(),
        kind: match.kind,
        seatId,
        playerId,
        round,
        ...source,
      }));
      await insertGames(tx, games, state);
      await announceMatchChange(tx, match);
      return { id: raceId };
    });
  });

/** It names its round, so that a late copy cannot end the next. */
export const endRoundEarly = (viewer: Viewer | null, raceId: string, round?: number) =>
  withRaceLocked(viewer, raceId, async (tx, match) => {
    requireHost(viewer, match);
    const current = match.round - roundsBefore(match);
    if (match.status === "playing" && current === (round ?? current)) await endRound(tx, match);
  });
