import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import type { DatabaseLocation } from "../database";
import { migrations } from "../generated/migrations";
import { migrate } from "../migrations/migrate";
import { openDatabase } from "../open-database";
import { startEmptyPGlite } from "../testing/empty-pglite";
import { createTestDatabaseUrl } from "../testing/scratch-database";
import { scratchFolder } from "../testing/scratch-folder";
import { backUp, backUpFrom } from "./back-up";
import { withConnection } from "./connect";
import { restore } from "./restore";
import { contentsOf, fill } from "./rows.test-support";
import { withWholeEnums } from "./whole-enums";

const home = mkdtempSync(join(tmpdir(), "jotto-backup-"));
const source = { folder: join(home, "database") };
const saved = join(home, "saved");
let original: Record<string, string[]>;

beforeAll(async () => {
  await fill(source);
  original = await contentsOf(source);
  await backUp(source, saved);
});
afterAll(() => rmSync(home, { recursive: true }));

const newPath = () => join(scratchFolder(), "new");
const newFolder = () => ({ folder: newPath() });

async function newServerDatabase() {
  const { url, drop } = await createTestDatabaseUrl();
  onTestFinished(drop);
  return { url };
}

function fileOf(content: string | Buffer): string {
  const file = newPath();
  writeFileSync(file, content);
  return file;
}

const edited = (edit: (text: string) => string) => gzipSync(edit(gunzipSync(readFileSync(saved)).toString()));

const kinds: [string, () => DatabaseLocation | Promise<DatabaseLocation>][] = [
  ["an embedded database", newFolder],
];
if (process.env.TEST_DATABASE_URL) kinds.push(["PostgreSQL", newServerDatabase]);

describe.each(kinds)("with %s", (_kind, newLocation) => {
  it("carries every row there and back, and restores only once", async () => {
    const [there, back, file] = [await newLocation(), await newLocation(), newPath()];
    expect(await restore(there, saved)).toBe(259);
    await expect(restore(there, saved)).rejects.toThrow("not empty");
    expect(await backUp(there, file)).toBe(259);
    for (const location of "url" in there ? [back, newFolder()] : [back]) {
      await restore(location, file);
      expect(await contentsOf(location)).toEqual(original);
    }
  });

  it("undoes a restore that fails, and takes an old backup where a server has only started", async () => {
    const location = await newLocation();
    const started = await openDatabase(location);
    await started.prisma.dictionaryVersion.create({
      data: { id: "built-in", builtIn: true, pieces: { create: { position: 0, text: "{}" } } },
    });
    await started.close();
    const before = await contentsOf(location);
    const orphans = fileOf(edited((text) => text.replace('["one",', '["three",')));
    await expect(restore(location, orphans)).rejects.toThrow(/nothing was changed: .*foreign key/);
    expect(await contentsOf(location)).toEqual(before);

    const [old, file] = [await startEmptyPGlite(), newPath()];
    await migrate(old, migrations.slice(0, 1));
    await old.exec(`INSERT INTO "Player" (id) VALUES ('early')`);
    await backUpFrom(old, file);
    await old.close();
    await restore(location, file);
    expect(await contentsOf(location)).toEqual({
      ...before,
      DictionaryVersion: [],
      DictionaryPiece: [],
      Player: [expect.stringContaining("early")],
    });
  });
});

describe.runIf(process.env.TEST_DATABASE_URL)("on a server", () => {
  it("leaves out what is written while the backup runs", async () => {
    const location = await newServerDatabase();
    await restore(location, saved);
    const rows = await withConnection(location, (writer) =>
      withConnection(location, (reader) => {
        async function exec(sql: string) {
          if (sql.startsWith("DECLARE")) await writer.exec(`INSERT INTO "Player" (id) VALUES (random())`);
          return reader.exec(sql);
        }
        return backUpFrom({ ...reader, exec }, newPath());
      }),
    );
    expect(rows).toBe(259);
  });

  it("keeps away from another program's database", async () => {
    const location = await newServerDatabase();
    await withConnection(location, (connection) => connection.exec("CREATE TABLE invoices (id int)"));
    await expect(restore(location, saved)).rejects.toThrow("invoices that is not Jotto's");
    await expect(backUp(location, newPath())).rejects.toThrow("nothing to back up");
  });
});

describe("backUp", () => {
  it("writes a private file, and never over another", async () => {
    expect(statSync(saved).mode & 0o777).toBe(0o600);
    const file = fileOf("precious");
    await expect(backUp(source, file)).rejects.toThrow("exists already");
    expect(readFileSync(file, "utf8")).toBe("precious");
    expect(readdirSync(home).filter((name) => name.startsWith("saved"))).toEqual(["saved"]);
  });

  it("makes no database where there is none", async () => {
    const folder = scratchFolder();
    await expect(backUp({ folder: join(folder, "database") }, join(folder, "file"))).rejects.toThrow(
      "no database",
    );
    expect(readdirSync(folder)).toEqual([]);
  });

  it("works while the server runs, where restore says to stop it first", async () => {
    const database = await openDatabase(source);
    onTestFinished(() => database.close());
    const live = newPath();
    await backUp(source, live);
    const linesOf = (file) => gunzipSync(readFileSync(file)).toString().split("\n").sort();
    expect(linesOf(live)).toEqual(linesOf(saved));
    await expect(restore(source, saved)).rejects.toThrow("stop the server first");
  });
});

describe("restore", () => {
  it.each<[string, () => string | Buffer, string]>([
    ["an empty file", () => "", "not a whole Jotto backup"],
    ["a word list", () => "fruit\nghost\n", "not a whole Jotto backup"],
    ["other JSON", () => gzipSync("null\n"), "not a whole Jotto backup"],
    ["a file cut short", () => readFileSync(saved).subarray(0, -4), "cut short"],
    ["a file with no end", () => edited((text) => text.replace(/\{"rows".*\n$/, "")), "cut short"],
    ["a file that lacks a row", () => edited((text) => text.replace(/\["guest".*\n/, "")), "damaged"],
    ["a newer format", () => edited((text) => text.replace('"version":1', '"version":2')), "newer version"],
    ["a newer schema", () => edited((text) => text.replace("_initial", "_future")), "newer version"],
    ["another schema", () => edited((text) => text.replace('"checksum":"', "$&0")), "differs"],
  ])("refuses %s, and makes nothing", async (_name, content, message) => {
    const location = newFolder();
    await expect(restore(location, fileOf(content()))).rejects.toThrow(message);
    expect(existsSync(location.folder)).toBe(false);
  });

  it("makes the enums that the migrations make, and adds no value to one afterwards", async () => {
    for (const { sql } of migrations) expect(withWholeEnums(sql, migrations)).not.toMatch(/ADD VALUE/i);
    const location = newFolder();
    await restore(location, saved);
    const values = "SELECT enumtypid::regtype::text, enumlabel FROM pg_enum ORDER BY 1, enumsortorder";
    const enumsAt = (at: DatabaseLocation) =>
      withConnection(at, async (one) => (await one.query(values)).rows);
    expect(await enumsAt(location)).toEqual(await enumsAt(source));
  });

  it("says when there is no such file", async () => {
    await expect(restore(newFolder(), newPath())).rejects.toThrow("no such file");
  });
});
