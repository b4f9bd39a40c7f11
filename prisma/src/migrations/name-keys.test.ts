import { expect, test } from "vitest";
import { migrations } from "../generated/migrations";
import { startEmptyPGlite } from "../testing/empty-pglite";
import { migrate } from "./migrate";

test("stored name keys fold their apostrophes, except where two would clash", async () => {
  const pglite = await startEmptyPGlite();
  await migrate(
    pglite,
    migrations.filter(({ name }) => name < "20261225172200"),
  );
  const keys = ["d’arcy", "o’neil", "o'neil", "plain"];
  for (const [id, key] of keys.entries())
    await pglite.query(`INSERT INTO "Player" (id, "nameKey") VALUES ($1, $2)`, [`${id}`, key]);
  await migrate(pglite, migrations);
  const { rows } = await pglite.query(`SELECT "nameKey" FROM "Player" ORDER BY id`);
  expect(rows.map(({ nameKey }) => nameKey)).toEqual(["d'arcy", "o’neil", "o'neil", "plain"]);
  await pglite.close();
});
