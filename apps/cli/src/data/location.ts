import { resolve } from "node:path";
import type { DatabaseLocation } from "@jotto/database";
import envPaths from "env-paths";
import { Failure } from "../failure";

export const dataFolder = (): string => process.env.JOTTO_DATA_DIR || envPaths("jotto", { suffix: "" }).data;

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
