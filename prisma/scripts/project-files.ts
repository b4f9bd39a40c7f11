import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Migration } from "../src/migrations/history";

export const packageFolder = fileURLToPath(new URL("..", import.meta.url));

export function readSchema(root = packageFolder): string {
  return readFileSync(join(root, "schema.prisma"), "utf8");
}

/** Every migrations/NAME/migration.sql, oldest first. */
export function readMigrations(root = packageFolder): Migration[] {
  const folder = join(root, "migrations");
  return (
    (existsSync(folder) ? readdirSync(folder) : [])
      .sort()
      .map((name) => ({ name, file: join(folder, name, "migration.sql") }))
      .filter(({ file }) => existsSync(file))
      // Git may check files out with CRLF, which must not change a checksum.
      .map(({ name, file }) => ({ name, sql: readFileSync(file, "utf8").replaceAll("\r\n", "\n") }))
  );
}
