const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

export const shifted = (time: Date, milliseconds: number): Date => new Date(time.getTime() + milliseconds);
