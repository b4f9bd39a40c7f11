import { reasonOf } from "./failures";
import { Unanswered } from "./sending";

/** Every query and mutation is tried again until it is answered. A write's key, or its turn, keeps it from being done twice. */
export const UNTIL_ANSWERED = {
  // A computer with no network can still reach a server of its own.
  networkMode: "always",
  retry: (_failures: number, error: Error) =>
    (error.cause ?? error) instanceof Unanswered ||
    reasonOf(error) === "outage" ||
    reasonOf(error) === "busy",
  retryDelay: (failures: number) => Math.min(400 * 2 ** failures, 3000),
} as const;
