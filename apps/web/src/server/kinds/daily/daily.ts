// Each date has one word, wherever in the world it is that date.
import type { Match, Prisma } from "@jotto/database";
import { IN_THE_RANKINGS } from "@jotto/database/operator";
import { GUESS_LIMITS, STANDARD_RULES } from "@jotto/engine";
import type { Viewer } from "@/server/accounts/sessions";
import { Problem } from "@/shared/problem";
import type { Kind } from "@/server/games/kind";
import type { StoredGame } from "@/server/games/store";
import { summarise } from "@/server/games/view";
import { builtInLexicon, builtInSource, drawSecret } from "@/server/games/words";
import { createMatch } from "@/server/matches/seats";
import { getTry, isPlayedOut, leaveTries, startTry, tallyOf, wordOf } from "@/server/matches/tries";
import { db, now } from "@/server/platform/runtime";
import { dayIn, hasEndedEverywhere, MINUTE, startOfDay, startOfDayIn } from "@/server/platform/time";
import { queueReminders } from "@/server/push/reminders";
import { welcomeTo } from "@/server/rivals/blocks";
import { listRivals } from "@/server/rivals/rivals";

const RULES = { ...STANDARD_RULES, guessLimit: GUESS_LIMITS.easy };
const DAYS_WITHOUT_REPEAT = 366;
const TRIES_IN_ONE_READ = 50;

/** The database gives a daily word both a day and a number. */
type Daily = Match & { day: number; number: number };

/** Drawn by the first request for it. When two servers draw at once, the first to write wins. */
async function matchOn(day: number): Promise<Daily> {
  const drawn = await db().match.findUnique({ where: { day } });
  if (drawn) return drawn as Daily;

  const any = (await db().match.findFirst({ where: { day: { not: null } } })) as Daily | null;
  const number = any ? any.number + day - any.day : 1;
  // A site's first word is for its first visitor's date. Whoever is a day behind them gets it early.
  if (number < 1) return matchOn(day + 1 - number);
  const near = { gte: day - DAYS_WITHOUT_REPEAT, lte: day + DAYS_WITHOUT_REPEAT };
  const taken = (await db().match.findMany({ where: { day: near } })).map((match) => wordOf(match).secret);
  const secret = drawSecret(await builtInLexicon(RULES), new Set(taken));
  const word = { secret, rules: RULES, ...(await builtInSource(RULES)) };
  await createMatch(db(), { id: `daily-${number}`, kind: "daily", day, number, ...word });
  return matchOn(day);
}

export const todaysMatch = (timeZone = "UTC") => matchOn(dayIn(timeZone, now()));

/** The viewer's tries, the latest day first. */
async function triesOf(
  viewer: Viewer | null,
  { where, ...page }: Pick<Prisma.GameFindManyArgs, "where" | "skip" | "take"> = {},
) {
  if (!viewer) return [];
  const seat = { select: { late: true, timeZone: true, match: { select: { day: true, number: true } } } };
  const games = await db().game.findMany({
    where: { playerId: viewer.id, kind: "daily", seat: { playerId: viewer.id }, AND: where },
    orderBy: { seat: { match: { day: "desc" } } },
    ...page,
    select: { id: true, status: true, guesses: true, startedAt: true, seat },
  });
  return games.flatMap(({ seat, ...game }) =>
    seat
      ? {
          ...game,
          ...(seat.match as Pick<Daily, "day" | "number">),
          late: seat.late,
          timeZone: seat.timeZone ?? "UTC",
        }
      : [],
  );
}

/** Read in pages, so that a streak costs its own length and not that of the player's history. */
async function* punctualTriesOf(viewer: Viewer | null) {
  for (let skip = 0; ; skip += TRIES_IN_ONE_READ) {
    const tries = await triesOf(viewer, { where: { seat: { late: false } }, skip, take: TRIES_IN_ONE_READ });
    yield* tries;
    if (tries.length < TRIES_IN_ONE_READ) return;
  }
}

/** Days solved in a row. A day is missed only once it has ended where the player last played, so travel skips none. */
async function streakOf(viewer: Viewer | null, today: number): Promise<number> {
  let streak = 0;
  let next = { day: today, startedAt: now() };
  for await (const one of punctualTriesOf(viewer)) {
    if (Math.min(next.day, dayIn(one.timeZone, next.startedAt)) > one.day + 1) break;
    // A game may run past midnight, and costs nothing until a later word has been solved without it.
    const mayYetCount =
      one.status === "playing" && (one.day >= today || (one.day === today - 1 && streak === 0));
    if (one.status === "solved") streak++;
    else if (!mayYetCount) break;
    next = one;
  }
  return streak;
}

export async function describeToday(viewer: Viewer | null, timeZone = "UTC") {
  const { id, day, number } = await todaysMatch(timeZone);
  const game = await getTry(viewer, id);
  const open = await triesOf(viewer, { where: { status: "playing" } });
  return {
    number,
    nextAt: startOfDayIn(timeZone, day + 1).toISOString(),
    game: game && summarise(game),
    streak: await streakOf(viewer, day),
    /** Other days' games, newest first. */
    unfinished: open
      .filter((one) => one.number !== number)
      .map(({ id, status, number }) => ({ id, status, number })),
  };
}

/** Today's number and date, from which every other day's follow, and how the viewer did on each. */
export async function calendarOf(viewer: Viewer | null, timeZone = "UTC") {
  const { day, number } = await todaysMatch(timeZone);
  const tries = (await triesOf(viewer)).map(({ id, number, status, guesses, late }) => ({
    id,
    number,
    status,
    guesses,
    late,
  }));
  return { number, date: startOfDay(day).toISOString().slice(0, 10), tries };
}

function requireBegun(number: number, today: Daily): void {
  if (number === today.number + 1) throw new Problem("daily-tomorrow", { number, today: today.number });
  if (number > today.number || number < 1)
    throw new Problem("no-such-daily", { number, today: today.number });
}

export async function startDaily(player: Viewer, timeZone = "UTC", asked?: number) {
  const today = await todaysMatch(timeZone);
  const number = asked ?? today.number;
  requireBegun(number, today);
  const match = await matchOn(today.day + number - today.number);
  return startTry(player, match, { timeZone, late: number < today.number });
}

/** How many of the others did better than this try, the same, and worse. Null for one played after its day. */
function standingOf(game: StoredGame, { players, solvedIn }: Awaited<ReturnType<typeof tallyOf>>) {
  if (game.seat?.late) return null;
  const solvedWithin = (most: number) =>
    solvedIn.reduce((sum, row) => sum + (row.guesses <= most ? row.players : 0), 0);
  const solved = game.status === "solved";
  const better = solvedWithin(solved ? game.guesses - 1 : Infinity);
  const noWorse = solved ? solvedWithin(game.guesses) : players;
  return { better, same: noWorse - better - 1, worse: players - noWorse };
}

/** How the viewer's rivals did on the day, best first. Those who keep off the boards are left out. */
async function rivalsAt(viewer: Viewer | null, { id: matchId }: Match) {
  const rivals = await listRivals(viewer);
  const player = {
    id: { in: rivals.map(({ id }) => id) },
    ...IN_THE_RANKINGS,
    ...welcomeTo(viewer?.id ?? ""),
  };
  const games = await db().game.findMany({
    where: { seat: { matchId, late: false, player }, status: { notIn: ["playing", "stopped"] } },
    select: { playerId: true, status: true, guesses: true },
    orderBy: { guesses: "asc" },
  });
  return games
    .flatMap(({ playerId, status, guesses }) =>
      rivals
        .filter(({ id }) => id === playerId)
        .map(({ id, name, isAccount }) => ({ id, name, isAccount, solved: status === "solved", guesses })),
    )
    .sort((a, b) => Number(b.solved) - Number(a.solved));
}

/** Anyone can learn the word as a guest and then solve it at once, so only rivals are named. */
export async function dailyResults(viewer: Viewer | null, number: number, timeZone = "UTC") {
  const match = await db().match.findUnique({ where: { id: `daily-${number}` } });
  const game = match && (await getTry(viewer, match.id));
  if (match && game && game.status !== "playing") {
    const tally = await tallyOf(match);
    return {
      ...tally,
      you: { status: game.status, guesses: game.guesses, standing: standingOf(game, tally) },
      rivals: await rivalsAt(viewer, match),
    };
  }
  const today = await todaysMatch(timeZone);
  requireBegun(number, today);
  if (number === today.number || game) throw new Problem("daily-unfinished");
  throw new Problem("daily-not-played", { number });
}

/** Reminds those who asked for it, unless they have played today's word. */
export const remindOfDaily = () =>
  queueReminders(async (player, timeZone) => {
    const { id, number } = await todaysMatch(timeZone);
    const game = await getTry(player, id);
    return game && game.status !== "playing" ? null : { about: "daily", number, path: "/daily" };
  });

export const dailyKind: Kind = {
  showsSecret: isPlayedOut,
  stillOpenTo: ({ seat }) => (hasEndedEverywhere(seat?.match.day ?? 0, now()) ? null : "anyone"),
  inStatistics: true,
  chores: [{ run: remindOfDaily, every: MINUTE }],
  match: { onLeave: leaveTries },
};
