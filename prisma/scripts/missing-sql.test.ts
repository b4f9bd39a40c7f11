import { expect, test } from "vitest";
import { migrations } from "../src/generated/migrations";
import { missingSql } from "./missing-sql";
import { readMigrations, readSchema } from "./project-files";

test("the migrations match the schema", async () => {
  expect(await missingSql(readMigrations(), readSchema()), "Run: npm run migration NAME").toBeNull();
});

test("a change to the schema shows as drift", async () => {
  const schema = `${readSchema()}\nmodel Drift {\n  id Int @id\n}\n`;
  expect(await missingSql(readMigrations(), schema)).toContain('CREATE TABLE "Drift"');
});

test("the embedded migrations are the ones on disk", () => {
  expect(migrations, "Run: pnpm --filter @jotto/database generate").toEqual(readMigrations());
});
