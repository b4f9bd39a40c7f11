import { Server } from "@jotto/harness";

/** On the embedded database, unless given a PostgreSQL. */
export const startServer = (databaseUrl?: string): Promise<Server> =>
  new Server().start({ DATABASE_URL: databaseUrl, JOTTO_RATE_LIMITS: "off" });
