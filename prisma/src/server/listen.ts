import pg from "pg";
import type { DatabaseOptions, Listener } from "../database";

const RETRY_MS = 1000;

/** Listens on a connection of its own, and makes a new one whenever that is lost. Gives the function that stops it. */
export function listenOnServer(
  url: string,
  channel: string,
  listener: Listener,
  { onError }: DatabaseOptions,
) {
  let client: pg.Client;
  let retry: NodeJS.Timeout | undefined;
  let stopped = false;

  function connect() {
    const attempt = (client = new pg.Client({
      connectionString: url,
      keepAlive: true,
      connectionTimeoutMillis: 10_000,
    }));
    let lost = false;
    function replace(error: Error) {
      if (lost || stopped) return;
      lost = true;
      onError?.(error);
      attempt.end().catch(() => undefined);
      retry = setTimeout(connect, RETRY_MS);
    }
    attempt.on("error", replace).on("notification", ({ payload }) => listener.onMessage(payload ?? ""));
    attempt
      .connect()
      .then(() => attempt.query(`LISTEN ${pg.escapeIdentifier(channel)}`))
      .then(listener.onConnect, replace);
  }

  connect();
  return () => {
    stopped = true;
    clearTimeout(retry);
    return client.end().catch(() => undefined);
  };
}
