import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import { PrismaPGlite } from "pglite-prisma-adapter";
import type { Migration } from "../src/migrations/history";
import { migrate } from "../src/migrations/migrate";
import { startEmptyPGlite } from "../src/testing/empty-pglite";
import { packageFolder } from "./project-files";
import { loadSchemaEngine } from "./schema-engine";

/** The SQL that leads from the migrations to the schema, or null when they agree. */
export async function missingSql(migrations: readonly Migration[], schema: string): Promise<string | null> {
  const SchemaEngine = await loadSchemaEngine();
  const pglite = await startEmptyPGlite();
  try {
    await migrate(pglite, migrations);
    const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaPGlite(pglite));
    const engine = await SchemaEngine.new(
      { datamodels: [["schema.prisma", schema]] },
      () => undefined,
      adapter,
    );
    const files = [{ path: "schema.prisma", content: schema }];
    const { stdout, exitCode } = await engine.diff({
      from: { tag: "schemaDatasource", files, configDir: packageFolder },
      to: { tag: "schemaDatamodel", files },
      script: true,
      exitCode: true,
      filters: { externalTables: [], externalEnums: [] },
    });
    if (exitCode === 0) return null;
    if (exitCode !== 2 || !stdout) throw new Error(`The schema engine failed with code ${exitCode}.`);
    // Prisma wraps some steps in a transaction, whose COMMIT would end the runner's own too early.
    return `${stdout.replace(/^(BEGIN|COMMIT);\n/gm, "").trim()}\n`;
  } finally {
    await pglite.close();
  }
}
