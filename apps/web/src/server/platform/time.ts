export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const shifted = (time: Date, milliseconds: number): Date => new Date(time.getTime() + milliseconds);

/** Days since 1970-01-01, in UTC. */
export const dayOf = (time: Date): number => Math.floor(time.getTime() / DAY);

export const startOfDay = (day: number): Date => new Date(day * DAY);

/** Monday 00:00 UTC. */
export const startOfWeek = (time: Date): Date => startOfDay(dayOf(time) - ((time.getUTCDay() + 6) % 7));
