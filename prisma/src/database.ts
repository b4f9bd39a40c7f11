import type pg from "pg";
import type { Prisma, PrismaClient } from "./generated/client";

/** A PostgreSQL server, or the folder of an embedded database. */
export type DatabaseLocation = { url: string } | { folder: string };

export type DatabaseOptions = {
  /** Hears of lost connections to a server. The pool replaces them by itself. */
  onError?: (error: Error) => void;
};

export type Database = {
  prisma: PrismaClient;
  /** Null when the database is embedded. */
  pool: pg.Pool | null;
  /** May be called more than once. */
  close(): Promise<void>;
};

export type Transaction = Prisma.TransactionClient;
