import { pino, type DestinationStream, type Logger } from "pino";

/** A database error may quote the values of its query, a secret word among them, so its message is left out. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const fromDatabase = /^(Prisma|DriverAdapter)/.test(error.name) || "severity" in error;
  // next-auth keeps the real failure in `cause.err`, and a provider's own word for it is in `error`.
  const { err: cause = error.cause, error: reason } = { ...(error.cause as object), ...error } as Record<
    string,
    unknown
  >;
  return {
    type: error.name,
    reason: typeof reason === "string" ? reason.slice(0, 100) : undefined,
    cause: cause instanceof Error && !fromDatabase ? describeError(cause) : undefined,
    code: "code" in error ? error.code : undefined,
    message: fromDatabase ? undefined : error.message,
    stack: error.stack?.split("\n").filter((line) => /^\s+at /.test(line)),
  };
}

/** A log on a full disk loses lines, and stops nothing. */
const standardOutput = () => pino.destination({ maxLength: 2 ** 20 }).on("error", () => undefined);

export function createLog(destination: DestinationStream = standardOutput()): Logger {
  return pino(
    {
      base: { pid: process.pid },
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { error: describeError },
    },
    destination,
  );
}
