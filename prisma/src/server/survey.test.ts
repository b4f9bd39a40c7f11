import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { migrations } from "../generated/migrations";
import { backUp, openDatabase, restore } from "../index";
import { migrate } from "../migrations/migrate";
import { createTestDatabaseUrl } from "../testing";
import { scratchFolder } from "../testing/scratch-folder";
import { connectionTo, withClient } from "./session";

async function databaseIn(encoding) {
  const { url, drop } = await createTestDatabaseUrl();
  await drop();
  await withClient(process.env.TEST_DATABASE_URL, (client) =>
    client.query(
      `CREATE DATABASE ${new URL(url).pathname.slice(1)} TEMPLATE template0 ENCODING ${encoding} LOCALE 'C'`,
    ),
  );
  onTestFinished(drop);
  return url;
}

describe.runIf(process.env.TEST_DATABASE_URL).each(["LATIN1", "SQL_ASCII"])(
  "a database in %s",
  (encoding) => {
    test("can be backed up, but is refused untouched for serving and restoring", async () => {
      const [used, empty, file] = [
        await databaseIn(encoding),
        await databaseIn(encoding),
        join(scratchFolder(), "b"),
      ];
      await withClient(used, async (client) => {
        await migrate(connectionTo(client), migrations.slice(0, 1));
        await client.query(`INSERT INTO "Player" (id) VALUES ('zoë')`);
      });
      await backUp({ url: used }, file);

      const url = `${empty}?schema=jotto`;
      const refusal = `encoding is ${encoding}, and Jotto needs UTF8`;
      await expect(openDatabase({ url })).rejects.toThrow(refusal);
      await expect(restore({ url }, file)).rejects.toThrow(refusal);
      const made = await withClient(empty, (client) =>
        client.query("SELECT FROM pg_namespace WHERE nspname = 'jotto'"),
      );
      expect(made.rowCount).toBe(0);

      const cured = { url: await databaseIn("UTF8") };
      await restore(cured, file);
      const { prisma, close } = await openDatabase(cured);
      expect(await prisma.player.findMany().finally(close)).toMatchObject([{ id: "zoë" }]);
    });
  },
);
