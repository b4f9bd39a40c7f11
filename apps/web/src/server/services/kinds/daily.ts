import type { Match } from "@jotto/database";
import { GUESS_LIMITS, STANDARD_RULES } from "@jotto/engine";
import { Problem } from "@/server/platform/problem";
import { db, now, runtime } from "@/server/platform/runtime";
import { dayOf, startOfDay } from "@/server/platform/time";
import type { Viewer } from "../accounts/sessions";
import { summarise } from "../games/view";
import { drawSecret, englishSource } from "../games/words";
import { createMatch } from "../matches/life";
import { getTry, resultsOf, startTry, wordOf } from "../matches/tries";

const RULES = { ...STANDARD_RULES, guessLimit: GUESS_LIMITS.easy };
const DAYS_WITHOUT_REPEAT = 366;

/** The database gives a daily word both a day and a number. */
type Daily = Match & { day: number; number: number };

/** Drawn by the first request of the day. When two servers draw at once, the first to write wins. */
export async function todaysMatch(): Promise<Daily> {
  const day = dayOf(now());
  const drawn = await db().match.findUnique({ where: { day } });
  if (drawn) return drawn as Daily;

  const query = {
    where: { day: { not: null } },
    orderBy: { day: "desc" },
    take: DAYS_WITHOUT_REPEAT,
  } as const;
  const recent = (await db().match.findMany(query)) as Daily[];
  const number = recent[0] ? recent[0].number + day - recent[0].day : 1;
  const lexicon = await runtime().dictionaries.lexicon(englishSource(), RULES);
  const secret = drawSecret(lexicon, new Set(recent.map((match) => wordOf(match).secret)));
  const word = { secret, rules: RULES, ...englishSource() };
  await createMatch(db(), { id: `daily-${number}`, kind: "daily", day, number, ...word });
  return (await db().match.findUniqueOrThrow({ where: { day } })) as Daily;
}

/** The viewer's tries, by the number of the day. */
async function triesOf(viewer: Viewer | null) {
  const games = await db().game.findMany({
    where: { playerId: viewer?.id ?? "", kind: "daily", seat: { counts: true } },
    select: { id: true, status: true, seat: { select: { match: { select: { number: true } } } } },
    orderBy: { startedAt: "desc" },
  });
  return games.map(({ seat, ...game }) => ({ ...game, number: seat?.match.number ?? 0 }));
}

/** Days solved in a row. A day that is not yet lost does not break it. */
function streakOf(tries: { number: number; status: string }[], today: number): number {
  const statuses = new Map(tries.map(({ number, status }) => [number, status]));
  const last = (statuses.get(today) ?? "playing") === "playing" ? today - 1 : today;
  let streak = 0;
  while (statuses.get(last - streak) === "solved") streak++;
  return streak;
}

export async function describeToday(viewer: Viewer | null) {
  const { id, day, number } = await todaysMatch();
  const [game, tries] = [await getTry(viewer, id), await triesOf(viewer)];
  return {
    number,
    nextAt: startOfDay(day + 1).toISOString(),
    game: game && summarise(game),
    streak: streakOf(tries, number),
    /** Earlier days' games, newest first. */
    unfinished: tries.filter((one) => one.status === "playing" && one.number !== number),
  };
}

export const startDaily = async (player: Viewer) => startTry(player, await todaysMatch());

export async function dailyResults(viewer: Viewer | null, number: number) {
  const match = await db().match.findUnique({ where: { id: `daily-${number}` } });
  const shown = { player: { OR: [{ offBoards: false }, { id: viewer?.id }] } };
  const results = match && (await resultsOf(viewer, match, shown));
  if (results) return results;
  const today = (await todaysMatch()).number;
  if (number < 1 || number > today)
    throw new Problem("FORBIDDEN", `There is no daily word #${number}. Today’s is #${today}.`);
  if (number === today || (match && (await getTry(viewer, match.id))))
    throw new Problem("FORBIDDEN", "Finish this word first, and then see how others did.");
  throw new Problem(
    "FORBIDDEN",
    `You did not play daily word #${number}. Its results are for those who did.`,
  );
}
