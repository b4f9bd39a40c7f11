import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { missingSql } from "./missing-sql";
import { readMigrations, readSchema } from "./project-files";

/** Writes what the migrations under `root` lack, and returns the file, or null when they lack nothing. */
export async function newMigration(root: string, title: string, now: Date): Promise<string | null> {
  const label = title
    .toLowerCase()
    .match(/[a-z0-9]+/g)
    ?.join("_")
    .slice(0, 100);
  if (!label) throw new Error("Give the migration a name, as in: npm run migration add_duels");

  const migrations = readMigrations(root);
  const sql = await missingSql(migrations, readSchema(root));
  if (sql === null) return null;

  // Names set the order, so a new one must come last even when the clock is behind.
  const clock = Number(now.toISOString().replace(/\D/g, "").slice(0, 14));
  const stamp = Math.max(clock, ...migrations.map(({ name }) => (parseInt(name) || 0) + 1));
  const file = join(root, "migrations", `${stamp}_${label}`, "migration.sql");
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, sql);
  return file;
}
