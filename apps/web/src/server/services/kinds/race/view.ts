import type { Match } from "@jotto/database";
import type { Status } from "@jotto/engine";
import { db } from "@/server/platform/runtime";
import type { Viewer } from "../../accounts/sessions";
import { shownNamesIn } from "../../games/pupil-names";
import { findGames, lexiconFor } from "../../games/store";
import { meaningShownTo, secretShownTo } from "../../games/view";
import { settingsOf } from "../../games/match-settings";
import { mayStart, requireRace, roomsOf, roundsBefore } from "./rounds";

const MOST_LISTED = 10;

/** The words that a player has found, and the guesses and milliseconds that those took. */
interface Score {
  readonly solved: number;
  readonly guesses: number;
  readonly ms: number;
}

interface Line extends Score {
  readonly seatId: string;
  readonly playerId: string;
  readonly name: string;
  readonly position: number;
  /** Their game of the latest round. */
  readonly latest: { id: string; status: Status; guesses: number; ms: number } | null;
}

const compare = (a: Score, b: Score) => b.solved - a.solved || a.guesses - b.guesses || a.ms - b.ms;

/** Equal scores share a rank. */
const rankAmong = (scores: readonly Score[], own: Score) =>
  1 + scores.filter((score) => compare(score, own) < 0).length;

const scoreOfLatest = ({ latest }: Line): Score =>
  latest?.status === "solved" ? { ...latest, solved: 1 } : { solved: 0, guesses: 0, ms: 0 };

/** It reads no word, so no view that is built from it can hold one. */
const linesOf = (match: Match) => db().$queryRaw<Line[]>`
  SELECT seat.id AS "seatId", seat."playerId", name, position,
    count(*) FILTER (WHERE status = 'solved')::int AS solved,
    coalesce(sum(guesses) FILTER (WHERE status = 'solved'), 0)::int AS guesses,
    coalesce(sum(ms) FILTER (WHERE status = 'solved'), 0)::int AS ms,
    json_agg(json_build_object('id', game.id, 'status', status, 'guesses', guesses, 'ms', ms))
      FILTER (WHERE round = ${match.round}) -> 0 AS latest
  FROM "Seat" seat LEFT JOIN LATERAL (
    SELECT id, round, status, guesses, (1000 * extract(epoch FROM "movedAt" - "startedAt"))::bigint AS ms
    FROM "Game" WHERE "seatId" = seat.id AND round > ${roundsBefore(match)}
  ) game ON true
  WHERE "matchId" = ${match.id} AND seat."playerId" IS NOT NULL AND counts
  GROUP BY seat.id ORDER BY position`;

/** The word of the latest round, once that has ended. */
async function wordOf(viewer: Viewer | null, match: Match) {
  if (match.status === "playing" || match.round <= roundsBefore(match)) return null;
  const [game] = await findGames({ where: { round: match.round, seat: { matchId: match.id } }, take: 1 });
  const word = game && secretShownTo(viewer?.id, game);
  if (!word) return null;
  return {
    word,
    meaning: meaningShownTo(viewer?.id, game),
    spelling: (await lexiconFor(game)).spelling,
  };
}

function summarise(viewer: Viewer | null, match: Match) {
  const { rounds = 1, seconds = 0, variant = {}, listName = null } = settingsOf(match);
  const { id, classId, status, locked } = match;
  const hosting = match.hostId === viewer?.id;
  const round = match.round - roundsBefore(match);
  return {
    id,
    classId,
    // It leads to the class's link, which may be newer than the one that a pupil came by.
    code: classId && !hosting ? null : match.code,
    status,
    locked,
    round,
    rounds,
    seconds,
    variant,
    listName,
    hosting,
  };
}

export async function getRace(viewer: Viewer | null, raceId: string) {
  const match = await requireRace(viewer, raceId);
  const lines = await linesOf(match);
  const shownName = await shownNamesIn(match.hostId === viewer?.id ? null : match.classId);
  const latestScores = lines.map(scoreOfLatest);
  const players = lines.toSorted(compare).map((line) => {
    const { seatId, playerId, name, position, solved, guesses, ms, latest } = line;
    return {
      ...{ seatId, name: shownName(name), position, solved, guesses, ms },
      you: playerId === viewer?.id,
      rank: rankAmong(lines, line),
      latest: latest && {
        status: latest.status,
        guesses: latest.guesses,
        ms: latest.ms,
        rank: rankAmong(latestScores, scoreOfLatest(line)),
      },
    };
  });
  return {
    ...summarise(viewer, match),
    endsAt: match.deadline?.toISOString() ?? null,
    mayStart: await mayStart(viewer, match),
    gameId: lines.find(({ playerId }) => playerId === viewer?.id)?.latest?.id ?? null,
    revealed: await wordOf(viewer, match),
    players,
  };
}

/** The viewer's rooms that are still open, newest first. */
export async function openRaces(viewer: Viewer | null) {
  const where = { ...roomsOf(viewer?.id), code: { not: null } };
  const matches = viewer
    ? await db().match.findMany({ where, orderBy: { movedAt: "desc" }, take: MOST_LISTED })
    : [];
  return matches.map((match) => summarise(viewer, match));
}

/** What somebody with the code is told before they join. */
export async function describeRoom(viewer: Viewer | null, match: Match) {
  const seats = await db().seat.findMany({
    where: { matchId: match.id, playerId: viewer?.id ?? "", counts: true },
  });
  const { link } =
    (match.classId && (await db().match.findUnique({ where: { id: match.classId } }))) || match;
  const shownName = await shownNamesIn(match.classId);
  return {
    ...summarise(viewer, match),
    // To a newcomer, a class's id is the key in its link.
    id: match.link ?? match.id,
    classId: match.classId && link,
    code: match.code,
    kind: match.kind,
    yourName: seats[0]?.name ? shownName(seats[0].name) : null,
  };
}
