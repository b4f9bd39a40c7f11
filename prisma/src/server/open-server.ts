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
import { connectionName, requireSameSecret } from "./shared-secret";
import { surveyServer } from "./survey";

/** A statement with a name is parsed and planned once for each connection. */
const nameOf = (sql: string) => hash("sha256", sql, "base64url");

export async function openServer(url: string, options: DatabaseOptions): Promise<Database> {
  // pg would read anything else as the name of a database on a host called "base".
  if (!/^postgres(ql)?:\/\//i.test(url)) {
    throw new DatabaseError("The database URL must look like postgresql://USER:PASSWORD@HOST:PORT/DATABASE.");
  }
  const { schema, advice } = await surveyServer(url, "write");
  const name = options.sharedSecret ? connectionName(options.sharedSecret, schema) : "jotto";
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
    if (options.sharedSecret) await requireSameSecret(pool, options.sharedSecret, schema);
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
    pool,
    isFull: () => false,
    backUp: (file, beforeWrite) => backUp({ url }, file, beforeWrite),
    vacuum: () => Promise.resolve(),
    listen: (channel, listener) => Promise.resolve(listenOnServer(config, channel, listener, options)),
    close: () => (closed ??= prisma.$disconnect().finally(disconnect)),
  };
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
