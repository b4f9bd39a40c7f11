// A race is one match for as long as its room lasts. Each seat has a game for each round that it has played.
import type { Match, Prisma, Transaction } from "@jotto/database";
import { nameKeyOf } from "@jotto/database/accounts";
import { GUESS_LIMITS } from "@jotto/engine";
import { requireInoffensiveName } from "@/server/accounts/names";
import type { Viewer } from "@/server/accounts/sessions";
import { Problem } from "@/shared/problem";
import type { Reaction } from "@/shared/reactions";
import { settingsIn, type PlaySettings } from "@/server/games/settings";
import { stopGames } from "@/server/games/store";
import { drawUnplayed } from "@/server/games/words";
import type { Variant } from "@/shared/choice";
import { requireUsableList } from "@/server/lists/starters";
import { newCode } from "@/server/matches/codes";
import { createMatch, leaveSeats, announceMatchChange } from "@/server/matches/seats";
import { announceChange } from "@/server/platform/events";
import { newId } from "@/server/platform/ids";
import { db, now } from "@/server/platform/runtime";
import { DAY, shifted } from "@/server/platform/time";
import { commit, oneRow } from "@/server/platform/transactions";
import { closeRoom, IN_THE_ROOM, requireHost, roundsBefore, withRaceLocked } from "./rounds";

const MOST_PLAYERS = 100;
/** A seat that is left stays, for its games. */
const MOST_SEATS = 1000;
const IDLE_FOR = DAY;

interface Setup extends Variant {
  readonly listId?: string;
  readonly englishGuesses?: boolean;
  readonly rounds: number;
  readonly seconds: number;
  readonly playing: boolean;
  /** The host's, if they play. */
  readonly name: string;
}

export async function createRace(
  host: Viewer,
  { listId, englishGuesses, rounds, seconds, playing, name, ...variant }: Setup,
) {
  const list = listId === undefined ? null : await requireUsableList(host, listId);
  // A trial draw, so that unplayable settings are refused before players join.
  await drawUnplayed(list, variant, GUESS_LIMITS.easy, []);
  const settings = { rounds, seconds, variant, englishGuesses, listName: list?.name };
  return commit({ player: host.id, lists: list?.ownerId ? oneRow(list.id) : undefined }, async (tx) => {
    if (list) await requireUsableList(host, list.id, tx);
    const room = await openRoom(tx, host, { listId, settings });
    if (playing) await seatPlayer(tx, room.id, host, name);
    return room;
  });
}

export async function openRoom(
  tx: Transaction,
  host: Viewer,
  race: { listId?: string; classId?: string; settings: PlaySettings },
) {
  const room = { id: newId(), code: await newCode(tx) };
  const lastRound = race.settings.rounds;
  await createMatch(tx, { ...race, ...room, kind: "race", hostId: host.id, lastRound }, "waiting");
  return room;
}

/** The seats in the standings: those in the room, and those that were left after a round of this race. */
const inTheStandings = (match: Match) =>
  ({
    matchId: match.id,
    counts: true,
    OR: [...IN_THE_ROOM.OR, { games: { some: { round: { gt: roundsBefore(match) } } } }],
  }) satisfies Prisma.SeatWhereInput;

/** Adds a seat. The caller holds the lock on the match. */
export async function addSeat(
  tx: Transaction,
  match: Match,
  seat: { playerId: string; name?: string; pupilId?: string },
) {
  const matchId = match.id;
  if (match.locked && match.hostId !== seat.playerId) throw new Problem("room-locked");
  if ((await tx.seat.count({ where: { matchId, ...IN_THE_ROOM } })) >= MOST_PLAYERS)
    throw new Problem("room-full", { most: MOST_PLAYERS });
  const { _count, _max } = await tx.seat.aggregate({
    where: { matchId },
    _count: true,
    _max: { position: true },
  });
  if (_count >= MOST_SEATS) throw new Problem("room-worn-out", { most: MOST_SEATS });
  const holder = seat.pupilId ? "pupil" : "player";
  await tx.seat.createMany({
    data: { ...seat, id: newId(), matchId, holder, position: (_max.position ?? -1) + 1 },
  });
  await announceChange(tx, [match.hostId]);
}

/** Does nothing for a player who has a seat. One who left, and gives the same name, has their scores back. */
async function seatPlayer(
  tx: Transaction,
  matchId: string,
  { id: playerId }: Viewer,
  typed: string,
): Promise<void> {
  const match = await tx.match.findUniqueOrThrow({ where: { id: matchId } });
  const seats = await tx.seat.findMany({
    where: inTheStandings(match),
    select: { id: true, playerId: true, name: true },
  });
  if (seats.some((seat) => seat.playerId === playerId)) return;
  const { name, nameKey } = requireInoffensiveName(typed);
  const namesake = seats.find((seat) => nameKeyOf(seat.name ?? "") === nameKey);
  if (!namesake) return addSeat(tx, match, { playerId, name });
  const where = { id: namesake.id, playerId: null, games: { some: { playerId } } };
  const { count } = await tx.seat.updateMany({ where, data: { playerId } });
  if (count === 0) throw new Problem("name-in-room", { name });
  await announceChange(tx, [match.hostId]);
}

export async function joinRace(player: Viewer, match: Match | null, name: string) {
  if (!match) throw new Problem("not-a-race-code");
  return commit({ player: player.id, matches: oneRow(match.id) }, async (tx) => {
    await seatPlayer(tx, match.id, player, name);
    return { id: match.id };
  });
}

/** A seat that has finished a round of this race stays in its standings. Its games stay in its player's history. */
export async function onLeaveRace(tx: Transaction, seats: Prisma.SeatWhereInput): Promise<void> {
  for (const { id, playerId, match } of await tx.seat.findMany({ where: seats, include: { match: true } })) {
    const finished = { seatId: id, status: { not: "playing" }, round: { gt: roundsBefore(match) } };
    const counts = (await tx.game.count({ where: finished })) > 0;
    await tx.seat.updateMany({ where: { id, counts: true }, data: { playerId: null, counts } });
    await stopGames(tx, { seatId: id });
    await announceChange(tx, [match.hostId, playerId]);
  }
}

/** A player leaves their own seat, and the host can empty any. */
export const emptySeat = (viewer: Viewer | null, raceId: string, seatId: string) =>
  withRaceLocked(viewer, raceId, async (tx, match) => {
    const seat = await tx.seat.findFirst({ where: { id: seatId, ...inTheStandings(match) } });
    const isOwn = seat?.playerId === viewer?.id;
    if (!isOwn) requireHost(viewer, match);
    if (!seat) return;
    await leaveSeats(tx, { id: seatId });
    // A teacher may strike a result out. Any other host takes away only the name, which may be the trouble.
    if (!isOwn)
      await tx.seat.update({
        where: { id: seatId },
        data: match.classId ? { counts: false } : { name: null },
      });
  });

export async function setLocked(viewer: Viewer | null, raceId: string, locked: boolean): Promise<void> {
  await withRaceLocked(viewer, raceId, async (tx, match) => {
    requireHost(viewer, match);
    await tx.match.update({ where: { id: raceId }, data: { locked } });
    await announceMatchChange(tx, match);
  });
}

/** Makes a finished room ready for another race. */
export async function reopenRoom(tx: Transaction, match: Match): Promise<void> {
  const lastRound = match.round + (settingsIn(match).rounds ?? 1);
  const code = match.code ?? (await newCode(tx));
  await tx.match.update({
    where: { id: match.id },
    data: { status: "waiting", lastRound, code, movedAt: now() },
  });
  await tx.seat.updateMany({ where: { matchId: match.id }, data: { reaction: null, reactedAt: null } });
  await announceMatchChange(tx, match);
}

/** Only the projector is told at once. Everybody else sees it when they next look. */
export const reactOnPodium = (viewer: Viewer | null, raceId: string, reaction: Reaction) =>
  withRaceLocked(viewer, raceId, async (tx, match) => {
    if (match.status !== "finished") throw new Problem("too-soon-to-react");
    const where = { matchId: raceId, playerId: viewer?.id ?? "" };
    await tx.seat.updateMany({ where, data: { reaction, reactedAt: now() } });
    await announceChange(tx, [match.hostId]);
  });

/** The same room and settings, with the scores wiped. */
export const raceAgain = (viewer: Viewer | null, raceId: string) =>
  withRaceLocked(viewer, raceId, async (tx, match) => {
    requireHost(viewer, match);
    if (match.status !== "finished") return;
    if (match.classId && (await tx.class.count({ where: { id: match.classId, code: null } })))
      throw new Problem("class-closed");
    await reopenRoom(tx, match);
  });

/** A room goes to whoever has been in it longest. One that played the host's own list has no words left, and ends. */
export async function onHostGone(tx: Transaction, hostId: string): Promise<void> {
  for (const match of await tx.match.findMany({ where: { kind: "race", hostId, code: { not: null } } })) {
    const heir = await tx.seat.findFirst({
      where: { matchId: match.id, playerId: { not: null } },
      orderBy: { position: "asc" },
    });
    if (!heir || settingsIn(match).listName) await closeRoom(tx, match);
    else await tx.match.update({ where: { id: match.id }, data: { hostId: heir.playerId } });
    await announceMatchChange(tx, match);
  }
}

/** The fewer codes there are in use, the harder one is to guess. */
export async function closeIdleRooms(): Promise<void> {
  await db().match.updateMany({
    where: { kind: "race", code: { not: null }, deadline: null, movedAt: { lt: shifted(now(), -IDLE_FOR) } },
    data: { status: "finished", code: null },
  });
}
