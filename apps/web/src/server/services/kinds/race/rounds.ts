import type { Match, Prisma, Transaction } from "@jotto/database";
import { GUESS_LIMITS } from "@jotto/engine";
import { newId } from "@/server/platform/ids";
import { Problem } from "@/server/platform/problem";
import { clockTime, db, now } from "@/server/platform/runtime";
import { MINUTE, SECOND, shifted } from "@/server/platform/time";
import { commit, oneRow, retryOnLostRow, withLocks } from "@/server/platform/transactions";
import type { Viewer } from "../../accounts/sessions";
import { closeRound, HELD, isOverdue, tellRoom } from "../../games/rounds";
import { insertGames, stopGames } from "../../games/store";
import { builtInSource, drawUnmet, listSource } from "../../games/words";
import { isPresent } from "../../matches/presence";
import { settingsOf } from "../../games/match-settings";

/** Between rounds, a host who is not heard of for this long has left. */
const HOST_AWAY_AFTER = MINUTE;

/** The matches that a player hosts or sits in. */
export const roomsOf = (playerId = "") =>
  ({
    kind: "race",
    OR: [{ hostId: playerId }, { seats: { some: { playerId, counts: true } } }],
  }) satisfies Prisma.MatchWhereInput;

async function endRound(tx: Transaction, match: Match): Promise<void> {
  await closeRound(tx, match);
  await stopGames(tx, { seat: { matchId: match.id } });
}

/** Ends a locked race, and takes its code away. */
export async function closeRoom(tx: Transaction, match: Match): Promise<void> {
  if (match.status === "playing") await endRound(tx, match);
  await tellRoom(tx, match);
  await tx.match.update({ where: { id: match.id }, data: { status: "finished", code: null } });
}

const settle = (id: string) =>
  withLocks({ player: null, matches: oneRow(id) }, async (tx) => {
    const match = await tx.match.findUnique({ where: { id } });
    if (match && isOverdue(match)) await endRound(tx, match);
  });

/** For the rounds that nobody is watching. */
export async function settleRounds(): Promise<void> {
  for (const { id } of await db().match.findMany({ where: { kind: "race", deadline: { lte: clockTime() } } }))
    await settle(id);
}

/** The race as it stands now, for its host and its players. */
export async function requireRace(viewer: Viewer | null, id: string): Promise<Match> {
  const match = await db().match.findUnique({ where: { id, ...roomsOf(viewer?.id) } });
  if (!match) throw new Problem("NOT_FOUND", "You are not in this race. You can join with its code.");
  if (!isOverdue(match)) return match;
  await settle(id);
  return requireRace(viewer, id);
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
  if (hostId !== viewer?.id) throw new Problem("FORBIDDEN", "Only the host can do that.");
}

/** How many rounds were played before the latest "again". */
export const roundsBefore = (match: Match): number => match.lastRound - (settingsOf(match).rounds ?? 1);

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
  const { variant = {}, englishGuesses, listName } = settingsOf(match);
  const list = match.listId ? await db().wordList.findUnique({ where: { id: match.listId } }) : null;
  if (listName && !list) throw new Problem("BAD_REQUEST", `The list “${listName}” has been deleted.`);
  const earlier = await db().$queryRaw<{ secret: string }[]>`
    SELECT DISTINCT ON (round) state->>'secret' AS secret FROM "Game" JOIN "Seat" seat ON seat.id = "seatId"
    WHERE "matchId" = ${match.id} ORDER BY round`;
  const state = await drawUnmet(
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
    if (before.status === "finished") throw new Problem("BAD_REQUEST", "This race is over.");
    const { state, source } = await drawRound(before);
    return withRaceLocked(viewer, raceId, async (tx, match) => {
      if (match.status !== "waiting" || match.round !== before.round) return { id: raceId };
      const seats = await tx.seat.findMany({ where: { matchId: raceId, ...HELD } });
      if (seats.length === 0) throw new Problem("BAD_REQUEST", "Nobody has joined yet.");
      const round = match.round + 1;
      const deadline = shifted(now(), (settingsOf(match).seconds ?? 0) * SECOND);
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
      await tellRoom(tx, match);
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
