// A race is one match for as long as its room lasts. Each seat has a game for each round that it has played.
import type { Match, Seat, Transaction } from "@jotto/database";
import { nameKeyOf } from "@jotto/database/accounts";
import { GUESS_LIMITS } from "@jotto/engine";
import { announceChange } from "@/server/platform/events";
import { newId } from "@/server/platform/ids";
import { Problem } from "@/server/platform/problem";
import { db, now } from "@/server/platform/runtime";
import { DAY, shifted } from "@/server/platform/time";
import { commit, listsWhere, oneRow } from "@/server/platform/transactions";
import { requireFitName, type Name } from "../../accounts/names";
import type { Viewer } from "../../accounts/sessions";
import { firstNameOf } from "../../games/pupil-names";
import { closeRoundIfDone, HELD, tellRoom } from "../../games/rounds";
import { stopGames } from "../../games/store";
import { drawUnmet, type Variant } from "../../games/words";
import { requireOwnList } from "../../lists/store";
import { newCode } from "../../matches/codes";
import { createMatch } from "../../matches/life";
import { settingsOf, type MatchSettings } from "../../games/match-settings";
import { requireHost, requireRace, withRaceLocked } from "./rounds";

const MOST_PLAYERS = 100;
/** A seat that is left stays, for its games. */
const MOST_SEATS = 1000;
const IDLE_FOR = DAY;

interface Setup extends Variant, Pick<MatchSettings, "englishGuesses" | "hideBank" | "clues"> {
  readonly listId?: string;
  readonly classId?: string;
  readonly rounds: number;
  readonly seconds: number;
  readonly playing: boolean;
  readonly name?: string;
}

export async function createRace(
  host: Viewer,
  { listId, classId, englishGuesses, hideBank, clues, rounds, seconds, playing, name, ...variant }: Setup,
) {
  const list = listId === undefined ? null : await requireOwnList(host, listId);
  // Refused now, and not with a roomful waiting.
  await drawUnmet(list, variant, GUESS_LIMITS.easy, []);
  const hostName = name ? requireFitName(name).name : (host.name ?? "Host");
  const [id, code] = [newId(), await newCode()];
  const settings = { rounds, seconds, variant, englishGuesses, hideBank, clues, listName: list?.name };
  return commit({ player: host.id, lists: list ? listsWhere({ id: list.id }) : undefined }, async (tx) => {
    if (list) await requireOwnList(host, list.id, tx);
    await createMatch(
      tx,
      { id, kind: "race", hostId: host.id, listId, classId, code, settings, lastRound: rounds },
      "waiting",
    );
    if (playing) await seat(tx, id, host, () => requireFitName(hostName));
    const pupils = classId ? await tx.seat.findMany({ where: { matchId: classId } }) : [];
    await announceChange(tx, [host.id, ...pupils.map(({ deviceId }) => deviceId)]);
    return { id, code };
  });
}

/** Does nothing for a player who has a seat, and asks them for no name. */
export async function seat(
  tx: Transaction,
  matchId: string,
  player: Viewer,
  nameOf: () => Name,
): Promise<void> {
  const select = { playerId: true, counts: true, name: true, position: true };
  const { seats, ...match } = await tx.match.findUniqueOrThrow({
    where: { id: matchId },
    include: { seats: { select } },
  });
  const held = seats.filter(({ playerId, counts }) => playerId && counts);
  if (held.some(({ playerId }) => playerId === player.id)) return;
  const { name, nameKey } = nameOf();
  if (match.locked && match.hostId !== player.id)
    throw new Problem("FORBIDDEN", "The host has locked this room.");
  if (held.length >= MOST_PLAYERS)
    throw new Problem("BAD_REQUEST", `This room is full: it holds ${MOST_PLAYERS} players.`);
  if (seats.length >= MOST_SEATS)
    throw new Problem(
      "BAD_REQUEST",
      `This room has been joined ${MOST_SEATS} times, which is the most. Start a new race.`,
    );
  if (held.some((other) => nameKeyOf(other.name ?? "") === nameKey))
    throw new Problem(
      "CONFLICT",
      `Somebody here is already called “${match.classId ? firstNameOf(name) : name}”. Add a letter or a number.`,
    );
  const position = 1 + Math.max(-1, ...seats.map((other) => other.position ?? 0));
  await tx.seat.create({ data: { id: newId(), matchId, playerId: player.id, name, position } });
  await announceChange(tx, [match.hostId]);
}

export async function joinRace(player: Viewer, { id, kind }: Match, name: string) {
  if (kind !== "race") throw new Problem("NOT_FOUND", "That code is not for a race.");
  return commit({ player: player.id, matches: oneRow(id) }, async (tx) => {
    await seat(tx, id, player, () => requireFitName(name));
    return { id };
  });
}

/** The host empties any seat, and a player their own. Its games stay in its player's history. */
export const emptySeat = (viewer: Viewer | null, raceId: string, seatId: string) =>
  withRaceLocked(viewer, raceId, async (tx, match) => {
    const seat = await tx.seat.findUnique({ where: { id: seatId, matchId: raceId, ...HELD } });
    if (seat?.playerId !== viewer?.id) requireHost(viewer, match);
    if (seat) await vacate(tx, match, seat);
  });

/** The caller has locked the race. */
export async function vacate(tx: Transaction, match: Match, seat: Seat): Promise<void> {
  await tx.seat.update({ where: { id: seat.id }, data: { playerId: null } });
  await stopGames(tx, { seatId: seat.id });
  await closeRoundIfDone(tx, match.id);
  await announceChange(tx, [match.hostId, seat.playerId]);
}

export async function setLocked(viewer: Viewer | null, raceId: string, locked: boolean): Promise<void> {
  await withRaceLocked(viewer, raceId, async (tx, match) => {
    requireHost(viewer, match);
    await tx.match.update({ where: { id: raceId }, data: { locked } });
    await tellRoom(tx, match);
  });
}

/** The same room and settings, with the scores wiped. */
export async function raceAgain(viewer: Viewer | null, raceId: string): Promise<void> {
  const code = (await requireRace(viewer, raceId)).code ?? (await newCode());
  await withRaceLocked(viewer, raceId, async (tx, match) => {
    requireHost(viewer, match);
    if (match.status !== "finished") return;
    if (match.classId && (await tx.match.count({ where: { id: match.classId, status: "finished" } })))
      throw new Problem("BAD_REQUEST", "This class is closed.");
    const lastRound = match.round + (settingsOf(match).rounds ?? 1);
    await tx.match.update({
      where: { id: raceId },
      data: { status: "waiting", lastRound, code, movedAt: now() },
    });
    await tellRoom(tx, match);
  });
}

/** The fewer codes there are in use, the harder one is to guess. */
export async function closeIdleRooms(): Promise<void> {
  await db().match.updateMany({
    where: { kind: "race", code: { not: null }, deadline: null, movedAt: { lt: shifted(now(), -IDLE_FOR) } },
    data: { status: "finished", code: null },
  });
}
