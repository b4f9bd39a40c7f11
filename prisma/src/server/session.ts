import pg from "pg";
import type { Connection } from "../database";
import { explainServerFailure } from "./explain-server-failure";

/** What Jotto's SQL takes for granted, whatever a server's defaults. Prisma sends times without a zone. */
export const sessionSettings = (schema: string): string =>
  `SET TIME ZONE 'UTC'; SET DateStyle = ISO; SET default_transaction_isolation = 'read committed';
   SET search_path = ${pg.escapeIdentifier(schema)}`;

export const connectionTo = (client: pg.ClientBase): Connection => ({
  query: (sql, values) => client.query(sql, values),
  exec: (sql) => client.query(sql),
});

/** A connection of its own, for as long as `work` takes. */
export async function withClient<Result>(url: string, work: (client: pg.Client) => Promise<Result>) {
  let client: pg.Client;
  try {
    client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 10_000, keepAlive: true });
    // A lost connection also fails the next query, which reports it.
    await client.on("error", () => undefined).connect();
  } catch (error) {
    throw explainServerFailure(error, url);
  }
  return work(client).finally(() => client.end());
}
