import type pg from "pg";
import type { Prisma, PrismaClient } from "./generated/client";

/** A PostgreSQL server, or the folder of an embedded database. */
export type DatabaseLocation = { url: string } | { folder: string };

export type DatabaseOptions = {
  /** Hears of lost connections to a server, which the pool replaces by itself, and of advice on its URL. */
  onError?: (error: Error) => void;
  /** Every process on a server that names a secret must name the same one, or it is refused. */
  sharedSecret?: string;
};

/** One connection, to either kind of database. */
export type Connection = {
  query(sql: string, values?: string[]): Promise<{ rows: Record<string, unknown>[] }>;
  /** Runs any number of statements. */
  exec(script: string): Promise<unknown>;
};

export type Listener = {
  onMessage: (payload: string) => void;
  /** Messages sent while there was no connection are lost, so this is the moment to catch up. */
  onConnect: () => void;
};

/** Told the most that a backup is about to add to its file. It may throw, and there is then no backup. */
export type BeforeWrite = (bytes: number) => Promise<void>;

export type Database = {
  prisma: PrismaClient;
  /** Null when the database is embedded. */
  pool: pg.Pool | null;
  /** Whether writes are refused for want of room on the disk. A server looks after its own. */
  isFull(): boolean;
  /** Writes one snapshot to a new file while other work goes on, and gives the number of rows. */
  backUp(file: string, beforeWrite?: BeforeWrite): Promise<number>;
  /** Reclaims the space of dead rows. A server does so by itself, but PGlite has no autovacuum. */
  vacuum(): Promise<void>;
  /** Hears `NOTIFY` on a channel, until the function that it gives is called. */
  listen(channel: string, listener: Listener): Promise<() => Promise<void>>;
  /** May be called more than once. */
  close(): Promise<void>;
};

export type Transaction = Prisma.TransactionClient;
