import { hash } from "node:crypto";
import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { backUp } from "../backup/back-up";
import type { Database, DatabaseOptions } from "../database";
import { DatabaseError } from "../database-error";
import { PrismaClient } from "../generated/client";
import { migrations } from "../generated/migrations";
import { migrate } from "../migrations/migrate";
import { explainServerFailure } from "./explain-server-failure";
import { startHeartbeat } from "./heartbeat";
import { listenOnServer } from "./listen";
import { connectionTo, sessionSettings } from "./session";
import { surveyServer } from "./survey";

/** A statement with a name is parsed and planned once for each connection. */
const nameOf = (sql: string) => hash("sha256", sql, "base64url");

export async function openServer(url: string, options: DatabaseOptions): Promise<Database> {
  // pg would read anything else as the name of a database on a host called "base".
  if (!/^postgres(ql)?:\/\//i.test(url)) {
    throw new DatabaseError("The database URL must look like postgresql://USER:PASSWORD@HOST:PORT/DATABASE.");
  }
  // Seven hex digits tell two secrets apart, and are too few to stand in for one.
  const name = options.sharedSecret ? `jotto ${hash("sha256", options.sharedSecret).slice(0, 7)}` : "jotto";
  const { schema, advice } = await surveyServer(url);
  if (advice) options.onError?.(new DatabaseError(advice));
  const plain = {
    connectionString: url,
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
    fallback_application_name: name,
  };
  const heartbeat = startHeartbeat({ ...plain, fallback_application_name: "jotto heartbeat" });
  const config = { ...plain, stream: heartbeat.newSocket };
  const pool = createPool(config, schema, options);
  const disconnect = () => Promise.all([pool.end(), heartbeat.stop()]);
  try {
    // First, so that a refused process migrates nothing.
    if (options.sharedSecret) await requireSameSecret(pool, name);
    await migratePool(pool);
  } catch (error) {
    await disconnect();
    throw error instanceof DatabaseError ? error : explainServerFailure(error, url);
  }

  const adapter = new PrismaPg(pool, { schema, statementNameGenerator: ({ sql }) => nameOf(sql) });
  const prisma = new PrismaClient({ adapter });
  let closed: Promise<void> | undefined;
  return {
    prisma,
    run: async (text, values) => (await pool.query<object>({ name: nameOf(text), text, values })).rows,
    pool,
    isFull: () => false,
    backUp: (file) => backUp({ url }, file),
    vacuum: () => Promise.resolve(),
    listen: (channel, listener) => Promise.resolve(listenOnServer(config, channel, listener, options)),
    close: () => (closed ??= prisma.$disconnect().finally(disconnect)),
  };
}

/** Under two secrets, players would be signed out at random. Each connection's name tells which its process has. */
async function requireSameSecret(pool: pg.Pool, name: string): Promise<void> {
  const { rowCount } = await pool.query(
    `SELECT FROM pg_stat_activity
     WHERE datname = current_database() AND application_name ~ '^jotto [0-9a-f]{7}$' AND application_name <> $1`,
    [name],
  );
  if (!rowCount) return;
  throw new DatabaseError(
    "Another Jotto process is using this database with a different secret: give every process the same AUTH_SECRET, or stop the others first.",
  );
}

function createPool(config: pg.ClientConfig, schema: string, { onError }: DatabaseOptions): pg.Pool {
  const pool = new pg.Pool({
    ...config,
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- pg awaits this, though its types say not.
    onConnect: async (client) => {
      // An "error" event that nobody hears ends the process, and the pool listens to idle clients only.
      client.on("error", (error) => onError?.(error));
      await client.query(sessionSettings(schema));
    },
  });
  // The pool repeats an idle client's error, which has been reported above.
  pool.on("error", () => undefined);
  return pool;
}

async function migratePool(pool: pg.Pool): Promise<void> {
  const client = await pool.connect();
  try {
    await migrate(connectionTo(client), migrations);
  } finally {
    client.release();
  }
}
