import pg from "pg";
import type { DatabaseOptions, Listener } from "../database";

const RETRY_MS = 1000;

// The keep-alives make PostgreSQL drop, within a minute, the session of a machine that has vanished.
const SESSION = `SET idle_session_timeout = 0;
  SET tcp_keepalives_idle = 30; SET tcp_keepalives_interval = 10; SET tcp_keepalives_count = 3`;

/** Listens on a connection of its own, which is made again whenever it is lost. Gives the function that stops it. */
export function listenOnServer(
  config: pg.ClientConfig,
  channel: string,
  listener: Listener,
  { onError }: DatabaseOptions,
) {
  let client: pg.Client;
  let retry: NodeJS.Timeout | undefined;
  let stopped = false;

  function connect() {
    const attempt = (client = new pg.Client({ ...config, keepAliveInitialDelayMillis: 30_000 }));
    let lost = false;
    function replace(error: Error) {
      if (lost || stopped) return;
      lost = true;
      onError?.(error);
      attempt.end().catch(() => undefined);
      retry = setTimeout(connect, RETRY_MS);
    }
    attempt
      .on("error", replace)
      .on("notification", ({ payload }) => listener.onMessage(payload ?? ""))
      .connect()
      .then(() => attempt.query(`${SESSION}; LISTEN ${pg.escapeIdentifier(channel)}`))
      .then(listener.onConnect)
      .catch(replace);
  }

  connect();
  return () => {
    stopped = true;
    clearTimeout(retry);
    return client.end().catch(() => undefined);
  };
}
