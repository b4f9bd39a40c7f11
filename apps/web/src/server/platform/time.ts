import { TZDate } from "@date-fns/tz";

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const shifted = (time: Date, milliseconds: number): Date => new Date(time.getTime() + milliseconds);

/** Days since 1970-01-01, in UTC. */
export const dayOf = (time: Date): number => Math.floor(time.getTime() / DAY);

export const startOfDay = (day: number): Date => new Date(day * DAY);

/** Monday 00:00 UTC. */
export const startOfWeek = (time: Date): Date => startOfDay(dayOf(time) - ((time.getUTCDay() + 6) % 7));

/** The date in a time zone, counted as `dayOf` counts. */
export function dayIn(timeZone: string, time: Date): number {
  const local = new TZDate(time, timeZone);
  return Date.UTC(local.getFullYear(), local.getMonth(), local.getDate()) / DAY;
}

export function hourOfDayIn(timeZone: string, day: number, hour: number): Date {
  const date = startOfDay(day);
  return new Date(+new TZDate(date.getUTCFullYear(), date.getUTCMonth(), date.getUTCDate(), hour, timeZone));
}

export const startOfDayIn = (timeZone: string, day: number): Date => hourOfDayIn(timeZone, day, 0);

/** The last time zone is twelve hours behind UTC. */
export const hasEndedEverywhere = (day: number, time: Date): boolean =>
  day < dayOf(shifted(time, -12 * HOUR));
