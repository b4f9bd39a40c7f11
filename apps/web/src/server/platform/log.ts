import { pino, type DestinationStream, type Logger } from "pino";

/** A database error may quote the values of its query, a secret word among them, so its message is left out. */
function describeError(error: unknown) {
  if (!(error instanceof Error)) return { type: typeof error };
  const fromDatabase = /^(Prisma|DriverAdapter)/.test(error.name) || "severity" in error;
  return {
    type: error.name,
    code: "code" in error ? error.code : undefined,
    message: fromDatabase ? undefined : error.message,
    stack: error.stack?.split("\n").filter((line) => /^\s+at /.test(line)),
  };
}

export function createLog(destination?: DestinationStream): Logger {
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
