import pg from "pg";
import type { DatabaseOptions } from "../database";

const RETRY_MS = 1000;

// The keep-alives make PostgreSQL drop, within a minute, the session of a machine that has vanished.
const SESSION = `SET idle_session_timeout = 0;
  SET tcp_keepalives_idle = 30; SET tcp_keepalives_interval = 10; SET tcp_keepalives_count = 3`;

export type StandingConnection = {
  /** Settles with the first attempt. Nobody need wait for it. */
  first: Promise<void>;
  close: () => Promise<void>;
};

/** A connection outside the pool, which is made and prepared again whenever it is lost. */
export function keepConnected(
  url: string,
  prepare: (client: pg.Client) => Promise<void>,
  { onError }: DatabaseOptions,
): StandingConnection {
  let client: pg.Client;
  let retry: NodeJS.Timeout | undefined;
  let stopped = false;

  function connect(): Promise<void> {
    const attempt = (client = new pg.Client({
      connectionString: url,
      keepAlive: true,
      keepAliveInitialDelayMillis: 30_000,
      connectionTimeoutMillis: 10_000,
      fallback_application_name: "jotto",
    }));
    let lost = false;
    function replace(error: Error) {
      if (lost || stopped) return;
      lost = true;
      onError?.(error);
      attempt.end().catch(() => undefined);
      retry = setTimeout(() => void connect(), RETRY_MS);
    }
    const prepared = attempt
      .on("error", replace)
      .connect()
      .then(() => attempt.query(SESSION))
      .then(() => prepare(attempt));
    prepared.catch(replace);
    return prepared;
  }

  return {
    first: connect(),
    close() {
      stopped = true;
      clearTimeout(retry);
      return client.end().catch(() => undefined);
    },
  };
}
