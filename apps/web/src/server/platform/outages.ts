import { Problem } from "@/shared/problem";
import { db } from "./runtime";

export const DISK_FULL = new Problem("disk-full");

const CODES = new Set([
  // The network.
  ...[
    "ECONNREFUSED",
    "ECONNRESET",
    "EPIPE",
    "ETIMEDOUT",
    "EHOSTUNREACH",
    "ENETUNREACH",
    "ENOTFOUND",
    "EAI_AGAIN",
  ],
  // PostgreSQL: a broken connection, stopping, crashed, starting, full, and read-only after a failover.
  ...["08000", "08003", "08006", "57P01", "57P02", "57P03", "57P05", "53300", "25006"],
  // Prisma: unreachable, timed out, closed, no free connection, and no transaction in time.
  ...["P1001", "P1002", "P1008", "P1017", "P2024", "P2037", "P2028"],
  "ERR_WORKER_OUT_OF_MEMORY",
]);

/** How Prisma's adapter names a network failure under a raw query. */
const KINDS = new Set(["DatabaseNotReachable", "ConnectionClosed", "SocketTimeout"]);

/** pg and piscina give these no code. */
const MESSAGES = [
  /^Connection terminated/,
  /^timeout exceeded when trying to connect/,
  /^Client .* is not queryable/,
  /^worker exited with code/,
];

/** Whether the database or a worker thread went away, so that the same request may well succeed later. */
export function isOutage(error: unknown): boolean {
  if (typeof error !== "object" || error === null) return false;
  const { code, originalCode, kind, syscall, message, cause, meta, driverAdapterError } = error as Record<
    string,
    unknown
  >;
  return (
    CODES.has(String(originalCode ?? code)) ||
    KINDS.has(String(kind)) ||
    syscall === "connect" ||
    MESSAGES.some((pattern) => pattern.test(String(message))) ||
    [cause, meta, driverAdapterError].some(isOutage)
  );
}

export const databaseAnswers = (): Promise<boolean> =>
  db().$queryRaw`SELECT 1`.then(
    () => true,
    () => false,
  );
