import { hash } from "node:crypto";
import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import type { Database, DatabaseOptions } from "../database";
import { DatabaseError } from "../database-error";
import { PrismaClient } from "../generated/client";
import { migrations } from "../generated/migrations";
import { migrate } from "../migrations/migrate";
import { claimSecret } from "./claim-secret";
import { explainServerFailure } from "./explain-server-failure";
import { listenOnServer } from "./listen";

const CONNECTION_TIMEOUT_MS = 10_000;

/** A statement with a name is parsed and planned once for each connection. */
const statementNameGenerator = ({ sql }: { sql: string }) => hash("sha256", sql, "base64url");

export async function openServer(url: string, options: DatabaseOptions): Promise<Database> {
  // pg would read anything else as the name of a database on a host called "base".
  if (!/^postgres(ql)?:\/\//i.test(url)) {
    throw new DatabaseError("The database URL must look like postgresql://USER:PASSWORD@HOST:PORT/DATABASE.");
  }
  const pool = createPool(url, options);
  let endClaim: (() => Promise<void>) | undefined;
  try {
    // First, so that a refused process migrates nothing.
    if (options.sharedSecret) endClaim = await claimSecret(url, options.sharedSecret, options);
    await migratePool(pool);
  } catch (error) {
    await endClaim?.();
    // Not awaited: a pool that could not parse its URL may never finish ending.
    void pool.end();
    throw error instanceof DatabaseError ? error : explainServerFailure(error, url);
  }

  const prisma = new PrismaClient({ adapter: new PrismaPg(pool, { statementNameGenerator }) });
  let closed: Promise<void> | undefined;
  return {
    prisma,
    pool,
    vacuum: () => Promise.resolve(),
    listen: (channel, listener) => Promise.resolve(listenOnServer(url, channel, listener, options)),
    close: () => (closed ??= prisma.$disconnect().finally(() => Promise.all([pool.end(), endClaim?.()]))),
  };
}

function createPool(url: string, { onError }: DatabaseOptions): pg.Pool {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: CONNECTION_TIMEOUT_MS,
    keepAlive: true,
    fallback_application_name: "jotto",
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- pg awaits this, though its types say not.
    onConnect: async (client) => {
      // An "error" event that nobody hears ends the process, and the pool listens to idle clients only.
      client.on("error", (error) => onError?.(error));
      // Prisma sends times without a zone, and looks for its tables in `public`.
      await client.query("SET TIME ZONE 'UTC'; SET search_path = public");
    },
  });
  // The pool repeats an idle client's error, which has been reported above.
  pool.on("error", () => undefined);
  return pool;
}

async function migratePool(pool: pg.Pool): Promise<void> {
  const client = await pool.connect();
  try {
    await migrate(
      { query: (sql, values) => client.query(sql, values), exec: (sql) => client.query(sql) },
      migrations,
    );
  } finally {
    client.release();
  }
}
