import type { DailyWord } from "@jotto/database";
import { GUESS_LIMITS, STANDARD_RULES } from "@jotto/engine";
import { db, now, runtime } from "@/server/platform/runtime";
import { dayOf } from "@/server/platform/time";
import { drawSecret } from "../games/secrets";

export const DAILY_RULES = { ...STANDARD_RULES, guessLimit: GUESS_LIMITS.easy };
const DAYS_WITHOUT_REPEAT = 366;

export const dailySlot = (number: number) => `daily:${number}`;

/** Drawn by the first request of the day. When two servers draw at once, the first to write wins. */
export async function todaysWord(): Promise<DailyWord> {
  const day = dayOf(now());
  const drawn = await db().dailyWord.findUnique({ where: { day } });
  if (drawn) return drawn;

  const { dictionaries } = runtime();
  const lexicon = await dictionaries.lexicon({ dictionaryId: dictionaries.englishId }, DAILY_RULES);
  const recent = await db().dailyWord.findMany({ orderBy: { day: "desc" }, take: DAYS_WITHOUT_REPEAT });
  const number = recent[0] ? recent[0].number + day - recent[0].day : 1;
  const word = drawSecret(lexicon, new Set(recent.map((daily) => daily.word)));
  await db().dailyWord.createMany({ data: { day, number, word }, skipDuplicates: true });
  return db().dailyWord.findUniqueOrThrow({ where: { day } });
}
