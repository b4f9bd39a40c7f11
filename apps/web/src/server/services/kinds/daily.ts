// Each date has one word, wherever in the world it is that date.
import type { Match, Prisma } from "@jotto/database";
import { GUESS_LIMITS, STANDARD_RULES } from "@jotto/engine";
import { Problem } from "@/server/platform/problem";
import { db, now } from "@/server/platform/runtime";
import { dayIn, dayOf, startOfDay, startOfDayIn } from "@/server/platform/time";
import type { Viewer } from "../accounts/sessions";
import { summarise } from "../games/view";
import { drawSecret, builtInLexicon, builtInSource } from "../games/words";
import { createMatch } from "../matches/life";
import { getTry, resultsOf, startTry, wordOf } from "../matches/tries";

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
  // The very first word is that of the date in UTC, so that servers which start together count alike.
  const [drawnFor, number] = any ? [day, any.number + day - any.day] : [dayOf(now()), 1];
  const near = { gte: drawnFor - DAYS_WITHOUT_REPEAT, lte: drawnFor + DAYS_WITHOUT_REPEAT };
  const taken = (await db().match.findMany({ where: { day: near } })).map((match) => wordOf(match).secret);
  const secret = drawSecret(await builtInLexicon(RULES), new Set(taken));
  const word = { secret, rules: RULES, ...(await builtInSource(RULES)) };
  await createMatch(db(), { id: `daily-${number}`, kind: "daily", day: drawnFor, number, ...word });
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
    where: { playerId: viewer.id, kind: "daily", seat: { counts: true }, AND: where },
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
  let [streak, next] = [0, { day: today, startedAt: now() }];
  for await (const one of punctualTriesOf(viewer)) {
    if (Math.min(next.day, dayIn(one.timeZone, next.startedAt)) > one.day + 1) break;
    if (one.status === "solved") streak++;
    else if (one.status !== "playing" || one.day < today) break;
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
  if (number === today.number + 1)
    throw new Problem(
      "FORBIDDEN",
      `Daily word #${number} comes at your midnight. Today’s is #${today.number}.`,
    );
  if (number > today.number || number < Math.min(1, today.number))
    throw new Problem("FORBIDDEN", `There is no daily word #${number}. Today’s is #${today.number}.`);
}

export async function startDaily(player: Viewer, timeZone = "UTC", asked?: number) {
  const today = await todaysMatch(timeZone);
  const number = asked ?? today.number;
  requireBegun(number, today);
  const match = await matchOn(today.day + number - today.number);
  return startTry(player, match, { timeZone, late: number < today.number });
}

export async function dailyResults(viewer: Viewer | null, number: number, timeZone = "UTC") {
  const match = await db().match.findUnique({ where: { id: `daily-${number}` } });
  const shown = { player: { OR: [{ offBoards: false }, { id: viewer?.id }] } };
  const results = match && (await resultsOf(viewer, match, shown));
  if (results) return results;
  const today = await todaysMatch(timeZone);
  requireBegun(number, today);
  if (number === today.number || (match && (await getTry(viewer, match.id))))
    throw new Problem("FORBIDDEN", "Finish this word first, and then see how others did.");
  throw new Problem(
    "FORBIDDEN",
    `You did not play daily word #${number}. Its results are for those who did.`,
  );
}
