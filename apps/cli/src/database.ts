import { resolve } from "node:path";
import { DatabaseError, type DatabaseLocation } from "@jotto/database";
import { dataFolder } from "./options";
import { Failure } from "./terminal/output";

/** The database that `jotto serve` would open. */
export function databaseLocation(): DatabaseLocation {
  const url = process.env.DATABASE_URL;
  if (!url) return { folder: resolve(dataFolder(), "database") };
  if (!/^postgres(ql)?:\/\//.test(url))
    throw new Failure("The setting DATABASE_URL must look like postgresql://user:password@host/database.");
  return { url };
}

/** Never the URL, which may hold a password. */
export const nameOf = (location: DatabaseLocation): string =>
  "url" in location ? "the database at DATABASE_URL" : location.folder;

/** For `catch`: a database's refusal is shown as its one sentence. */
export function asFailure(error: unknown): never {
  throw error instanceof DatabaseError ? new Failure(error.message) : error;
}
