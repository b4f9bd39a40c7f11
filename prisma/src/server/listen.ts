import pg from "pg";
import type { DatabaseOptions, Listener } from "../database";
import { keepConnected } from "./standing-connection";

/** Listens on a connection of its own. Gives the function that stops it. */
export function listenOnServer(url: string, channel: string, listener: Listener, options: DatabaseOptions) {
  async function listen(client: pg.Client) {
    client.on("notification", ({ payload }) => listener.onMessage(payload ?? ""));
    await client.query(`LISTEN ${pg.escapeIdentifier(channel)}`);
    listener.onConnect();
  }
  return keepConnected(url, listen, options).close;
}
