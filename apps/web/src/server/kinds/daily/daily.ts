// Each date has one word in each language, wherever in the world it is that date.
import type { Match, Prisma } from "@jotto/database";
import { IN_THE_RANKINGS } from "@jotto/database/operator";
import { GUESS_LIMITS } from "@jotto/engine";
import type { Language } from "@jotto/words/languages";
import type { Viewer } from "@/server/accounts/sessions";
import { rulesFor } from "@/shared/choice";
import { Problem } from "@/shared/problem";
import type { Kind } from "@/server/games/kind";
import type { StoredGame } from "@/server/games/store";
import { summarise } from "@/server/games/view";
import { builtInLexicon, builtInSource, drawSecret } from "@/server/games/words";
import { createMatch } from "@/server/matches/seats";
import { getTry, isPlayedOut, leaveTries, startTry, tallyOf, wordOf } from "@/server/matches/tries";
import { db, now } from "@/server/platform/runtime";
import { dayIn, hasEndedEverywhere, MINUTE, shifted, startOfDay, startOfDayIn } from "@/server/platform/time";
import { queueReminders } from "@/server/push/reminders";
import { notBlockedWith } from "@/server/rivals/blocks";
import { listRivals } from "@/server/rivals/rivals";

const DAYS_WITHOUT_REPEAT = 366;
const TRIES_PER_PAGE = 50;
const ACTIVE_WITHIN = 10 * MINUTE;

/** The database gives a daily word both a day and a number. */
type Daily = Match & { day: number; number: number };

/** Which daily word is meant: that of this language, on today's date in this time zone. */
export interface Edition {
  readonly timeZone: string;
  readonly language: Language;
}

const idOf = (number: number, language: Language) =>
  language === "en" ? `daily-${number}` : `daily-${language}-${number}`;

/** A date has one number in every language. Other languages take it from English, so that numbering starts only once. */
async function numberingOn(day: number, language: Language): Promise<Pick<Daily, "day" | "number">> {
  if (language !== "en") return matchOn(day, "en");
  const any = (await db().match.findFirst({ where: { language } })) as Daily | null;
  const number = any ? any.number + day - any.day : 1;
  // A site's first word is for its first visitor's date. Whoever is a day behind them gets it early.
  return number < 1 ? { day: day + 1 - number, number: 1 } : { day, number };
}

/** Drawn by the first request for it. When two servers draw at once, the first to write wins. */
async function matchOn(day: number, language: Language): Promise<Daily> {
  const drawn = await db().match.findUnique({ where: { language_day: { language, day } } });
  if (drawn) return drawn as Daily;

  const { number, day: numberedDay } = await numberingOn(day, language);
  if (numberedDay !== day) return matchOn(numberedDay, language);
  const near = { gte: day - DAYS_WITHOUT_REPEAT, lte: day + DAYS_WITHOUT_REPEAT };
  const taken = (await db().match.findMany({ where: { language, day: near } })).map(
    (match) => wordOf(match).secret,
  );
  const rules = rulesFor({ language }, GUESS_LIMITS.easy);
  const secret = drawSecret(await builtInLexicon(rules), new Set(taken));
  const word = { secret, rules: { ...rules }, ...(await builtInSource(rules)) };
  await createMatch(db(), { id: idOf(number, language), kind: "daily", day, number, language, ...word });
  return matchOn(day, language);
}

export const todaysMatch = ({ timeZone, language }: Edition) => matchOn(dayIn(timeZone, now()), language);

/** The viewer's tries, the latest day first. */
async function triesOf(
  viewer: Viewer | null,
  language: Language,
  { where, ...page }: Pick<Prisma.GameFindManyArgs, "where" | "skip" | "take"> = {},
) {
  if (!viewer) return [];
  const seat = { select: { late: true, timeZone: true, match: { select: { day: true, number: true } } } };
  const games = await db().game.findMany({
    where: {
      playerId: viewer.id,
      kind: "daily",
      seat: { playerId: viewer.id, match: { language } },
      AND: where,
    },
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
async function* onTimeTriesOf(viewer: Viewer | null, language: Language) {
  for (let skip = 0; ; skip += TRIES_PER_PAGE) {
    const tries = await triesOf(viewer, language, {
      where: { seat: { late: false } },
      skip,
      take: TRIES_PER_PAGE,
    });
    yield* tries;
    if (tries.length < TRIES_PER_PAGE) return;
  }
}

/** Days solved in a row. A day is missed only once it has ended where the player last played, so travel skips none. */
async function streakOf(viewer: Viewer | null, language: Language, today: number): Promise<number> {
  let streak = 0;
  let next = { day: today, startedAt: now() };
  for await (const one of onTimeTriesOf(viewer, language)) {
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

export async function describeToday(viewer: Viewer | null, edition: Edition) {
  const { timeZone, language } = edition;
  const { id, day, number } = await todaysMatch(edition);
  const game = await getTry(viewer, id);
  const open = await triesOf(viewer, language, { where: { status: "playing" } });
  return {
    number,
    nextAt: startOfDayIn(timeZone, day + 1).toISOString(),
    game: game && summarise(game),
    streak: await streakOf(viewer, language, day),
    /** Other days' games, newest first. */
    unfinished: open
      .filter((one) => one.number !== number)
      .map(({ id, status, number }) => ({ id, status, number })),
  };
}

/** Today's number and date, from which every other day's follow, and how the viewer did on each. */
export async function calendarOf(viewer: Viewer | null, edition: Edition) {
  const { day, number } = await todaysMatch(edition);
  const tries = (await triesOf(viewer, edition.language)).map(({ id, number, status, guesses, late }) => ({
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

export async function startDaily(player: Viewer, edition: Edition, asked?: number) {
  const today = await todaysMatch(edition);
  const number = asked ?? today.number;
  requireBegun(number, today);
  const match = await matchOn(today.day + number - today.number, edition.language);
  return startTry(player, match, { timeZone: edition.timeZone, late: number < today.number });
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
    ...notBlockedWith(viewer?.id ?? ""),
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
export async function dailyResults(viewer: Viewer | null, number: number, edition: Edition) {
  const match = await db().match.findUnique({ where: { id: idOf(number, edition.language) } });
  const game = match && (await getTry(viewer, match.id));
  if (match && game && game.status !== "playing") {
    const tally = await tallyOf(match);
    return {
      ...tally,
      you: { status: game.status, guesses: game.guesses, standing: standingOf(game, tally) },
      rivals: await rivalsAt(viewer, match),
    };
  }
  const today = await todaysMatch(edition);
  requireBegun(number, today);
  if (number === today.number || game) throw new Problem("daily-unfinished");
  throw new Problem("daily-not-played", { number });
}

/** Reminds those who asked for it, unless they have played a word of today's, in any language, or are at it now. */
export const remindOfDaily = () =>
  queueReminders(async ({ id: playerId }, timeZone) => {
    const { day, number } = await todaysMatch({ timeZone, language: "en" });
    const OR = [{ status: { not: "playing" } }, { movedAt: { gt: shifted(now(), -ACTIVE_WITHIN) } }];
    const played = await db().game.count({
      where: { playerId, kind: "daily", seat: { match: { day } }, OR },
    });
    return played > 0 ? null : { about: "daily", number, path: "/daily" };
  });

export const dailyKind: Kind = {
  showsSecret: isPlayedOut,
  stillOpenTo: ({ seat }) => (hasEndedEverywhere(seat?.match.day ?? 0, now()) ? null : "anyone"),
  inStatistics: true,
  chores: [{ run: remindOfDaily, every: MINUTE }],
  match: { onLeave: leaveTries },
};
