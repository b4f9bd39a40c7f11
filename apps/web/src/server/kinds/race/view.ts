import type { Match } from "@jotto/database";
import { nameKeyOf } from "@jotto/database/accounts";
import type { Status } from "@jotto/engine";
import type { Viewer } from "@/server/accounts/sessions";
import { pupilNamesIn } from "@/server/classes/pupil-names";
import type { Reaction } from "@/shared/reactions";
import type { Need } from "@/server/games/kind";
import { settingsIn } from "@/server/games/settings";
import { findGames, lexiconFor } from "@/server/games/store";
import { meaningShownTo, secretShownTo } from "@/server/games/view";
import type { requireByCode } from "@/server/matches/codes";
import { clockTime, db } from "@/server/platform/runtime";
import { blockedIdsOf } from "@/server/rivals/blocks";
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
  readonly playerId: string | null;
  readonly pupilId: string | null;
  readonly name: string | null;
  /** Of the account that sits there, or did. */
  readonly accountName: string | null;
  readonly reaction: Reaction | null;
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

/** The standings. The query selects no word, so a view built from it cannot leak one. */
const linesOf = (match: Match) => db().$queryRaw<Line[]>`
  SELECT seat.id AS "seatId", seat."playerId", seat."pupilId", name, reaction, position,
    (SELECT name FROM "Player" WHERE id = COALESCE(seat."playerId", max(game."playerId"))) AS "accountName",
    count(*) FILTER (WHERE status = 'solved')::int AS solved,
    coalesce(sum(guesses) FILTER (WHERE status = 'solved'), 0)::int AS guesses,
    coalesce(sum(ms) FILTER (WHERE status = 'solved'), 0)::int AS ms,
    json_agg(json_build_object('id', game.id, 'status', status, 'guesses', guesses, 'ms', ms))
      FILTER (WHERE round = ${match.round}) -> 0 AS latest
  FROM "Seat" seat LEFT JOIN LATERAL (
    SELECT id, "playerId", round, status, guesses, (1000 * extract(epoch FROM "movedAt" - "startedAt"))::bigint AS ms
    FROM "Game" WHERE "seatId" = seat.id AND round > ${roundsBefore(match)}
  ) game ON true
  WHERE "matchId" = ${match.id} AND counts
  GROUP BY seat.id HAVING seat."playerId" IS NOT NULL OR holder = 'pupil' OR count(game.id) > 0 ORDER BY position`;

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
  const { rounds = 1, seconds = 0, variant = {}, listName = null } = settingsIn(match);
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
  const pupilNames = await pupilNamesIn(match.classId, { whole: match.hostId === viewer?.id });
  const latestScores = lines.map(scoreOfLatest);
  const muted = lines.some(({ reaction }) => reaction) ? await blockedIdsOf(viewer?.id ?? "") : null;
  const players = lines.toSorted(compare).map((line) => {
    const { seatId, playerId, pupilId, name, position, solved, guesses, ms, latest } = line;
    const shownName = pupilNames.get(pupilId ?? "") ?? name;
    return {
      seatId,
      position,
      solved,
      guesses,
      ms,
      name: shownName ?? "A former player",
      /** The name went with a deleted account, or the host removed it. */
      nameless: shownName === null,
      /** Anybody could have typed the name: it is not a pupil's, or the player's own account's. */
      isGuest: !pupilId && name !== null && nameKeyOf(name) !== nameKeyOf(line.accountName ?? ""),
      reaction: muted?.has(playerId ?? "") ? null : line.reaction,
      /** They have left, and their scores stay. */
      gone: playerId === null && pupilId === null,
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

/** Those with a round on, in which the player is still guessing. */
export async function racesNeeding(playerId: string): Promise<Need[]> {
  const seats = { some: { playerId, games: { some: { status: "playing" } } } };
  const where = { kind: "race", deadline: { gt: clockTime() }, seats } as const;
  const matches = await db().match.findMany({ where, select: { id: true, round: true } });
  return matches.map(({ id, round }) => ({
    kind: "race",
    matchId: id,
    reason: "round",
    round,
    opponent: null,
  }));
}

/** What somebody with a code is told before they join. A class's code, and its race's, lead to its link. */
export async function describeRoom(viewer: Viewer | null, found: Awaited<ReturnType<typeof requireByCode>>) {
  const { match } = found;
  const classLink = found.class?.link ?? null;
  if (!match) return { id: classLink ?? "", classLink, race: null };
  const seat = await db().seat.findFirst({ where: { matchId: match.id, playerId: viewer?.id ?? "" } });
  const race = { ...summarise(viewer, match), code: match.code, yourName: seat?.name ?? null };
  return { id: match.id, classLink, race };
}
