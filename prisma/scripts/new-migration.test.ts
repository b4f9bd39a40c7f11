import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../src/testing/scratch-folder";
import { newMigration } from "./new-migration";
import { readMigrations } from "./project-files";

const schema = (colours: string[]) => `
datasource db {
  provider = "postgresql"
}
enum Colour {
  ${colours.join("\n")}
}
model Tile {
  id     Int @id
  colour Colour
}`;

test("a migration needs a name", async () => {
  await expect(newMigration(scratchFolder(), " ", new Date())).rejects.toThrow("Give the migration a name");
});

test("migrations are written in order, free of transactions, until nothing differs", async () => {
  const root = scratchFolder();
  writeFileSync(join(root, "schema.prisma"), schema(["red", "blue"]));
  await newMigration(root, "Add tiles", new Date("2030-01-02T03:04:05Z"));
  writeFileSync(join(root, "schema.prisma"), schema(["red"]));
  await newMigration(root, "drop-blue", new Date("2020-01-01T00:00:00Z"));
  expect(await newMigration(root, "nothing", new Date())).toBeNull();

  const written = readMigrations(root);
  expect(written.map(({ name }) => name)).toEqual(["20300102030405_add_tiles", "20300102030406_drop_blue"]);
  expect(written[1]?.sql).not.toContain("COMMIT");
});
