export const STATUSES = ["playing", "solved", "out-of-guesses", "stumped", "resigned"] as const;
export type Status = (typeof STATUSES)[number];
