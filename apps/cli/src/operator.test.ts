// Runs the built command, so build it first.
import { execFile, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { openDatabase, type Database } from "@jotto/database";
import { hashRecoveryCode } from "@jotto/database/accounts";
import { afterAll, beforeAll, expect, it } from "vitest";

const COMMAND = fileURLToPath(new URL("../dist/jotto.js", import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), "jotto-operator-"));
afterAll(() => rmSync(cwd, { recursive: true }));

function jotto(args: string[], settings: Record<string, string> = {}) {
  const env = { ...process.env, DATABASE_URL: "", JOTTO_DATA_DIR: "data", ...settings };
  return spawnSync(process.execPath, [COMMAND, ...args], { cwd, env, encoding: "utf8" });
}

async function inDatabase<Result>(data: string, work: (prisma: Database["prisma"]) => Promise<Result>) {
  const database = await openDatabase({ folder: join(cwd, data, "database") });
  return work(database.prisma).finally(() => database.close());
}

const players = (data = "data") =>
  inDatabase(data, (prisma) =>
    prisma.player.findMany({ include: { standings: true }, orderBy: { id: "asc" } }),
  );

const refusal = (words: string) => ({
  status: 1,
  stdout: "",
  stderr: expect.stringMatching(new RegExp(`^.*${words}.*\n$`)),
});

beforeAll(() =>
  inDatabase("data", async (prisma) => {
    const board = { difficulty: "easy", period: "all", reachedAt: new Date(), hidden: false };
    const standings = { create: { ...board, score: 6, games: 10, provisional: false } };
    for (const id of ["ada", "bob"])
      await prisma.player.create({ data: { id, name: id, nameKey: id, standings } });
  }),
);

it("hides and shows one player", async () => {
  const state = (hidden: boolean) => ({
    hiddenByOperator: hidden,
    offBoards: false,
    standings: [{ hidden }],
  });
  expect(jotto(["user", "hide", "ADA"]).status).toBe(0);
  expect(await players()).toMatchObject([state(true), state(false)]);
  expect(jotto(["user", "show", "Ada"]).status).toBe(0);
  expect(await players()).toMatchObject([state(false), state(false)]);
});

it("prints a recovery code, and stores only its hash", async () => {
  const { stdout } = jotto(["user", "recovery-code", "ada"]);
  expect(stdout).toMatch(/^\w{5}(-\w{5}){3}\n$/);
  expect(await players()).toMatchObject([{ recoveryHash: hashRecoveryCode(stdout) }, { recoveryHash: null }]);
});

it("backs up one data folder and restores to another", async () => {
  expect(jotto(["backup", "saved"]).stdout).toContain("Saved 7 rows");
  expect(jotto(["restore", "saved"], { JOTTO_DATA_DIR: "copy" }).stdout).toContain("Restored 7 rows");
  expect(await players("copy")).toEqual(await players());
});

it("refuses in one sentence", () => {
  expect(jotto(["user", "hide", "eve"])).toMatchObject(refusal("No account is named"));
  expect(jotto(["restore", "absent"])).toMatchObject(refusal("no such file"));
  expect(jotto(["backup", "other"], { DATABASE_URL: "jotto.db" })).toMatchObject(refusal("DATABASE_URL"));
  expect(jotto(["user", "hide", "ada"], { JOTTO_DATA_DIR: "none" })).toMatchObject(refusal("no database"));
  expect(existsSync(join(cwd, "none"))).toBe(false);
});

it("works while a server holds the folder, and a backup is of one moment though writes go on", async () => {
  const env = { ...process.env, DATABASE_URL: "", JOTTO_DATA_DIR: "data" };
  const run = (...args: string[]) => promisify(execFile)(process.execPath, [COMMAND, ...args], { cwd, env });
  await inDatabase("data", async (prisma) => {
    if (process.platform !== "win32")
      expect(statSync(join(cwd, "data/database.commands")).mode & 0o77).toBe(0);
    await run("user", "admin", "Bob");
    expect(await prisma.player.findMany({ where: { isAdmin: true } })).toMatchObject([{ id: "bob" }]);
    await expect(run("user", "ban", "eve")).rejects.toMatchObject({ stderr: "No account is named “eve”.\n" });

    let done = false;
    const backup = run("backup", "live").finally(() => (done = true));
    // A session that was read later than its player would not restore.
    for (let n = 0; !done; n++, await new Promise(setImmediate))
      await prisma.player.create({
        data: { id: `p${n}`, sessions: { create: { id: `s${n}`, expiresAt: new Date() } } },
      });
    await backup;
  });
  expect(jotto(["restore", "live"], { JOTTO_DATA_DIR: "live-copy" }).status).toBe(0);
  const [guests, sessions] = await inDatabase("live-copy", (prisma) =>
    Promise.all([prisma.player.count({ where: { name: null } }), prisma.session.count()]),
  );
  expect(sessions).toBeGreaterThan(0);
  expect(guests).toBe(sessions);
});
