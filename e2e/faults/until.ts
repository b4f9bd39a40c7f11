import { vi } from "vitest";

/** The limit guards against a hang, and measures nothing. */
export const until = (condition) => vi.waitUntil(condition, { timeout: 60_000, interval: 10 });
