// A scratch PostgreSQL cluster for benchmarks and tests, made with the binaries that are installed.
import { execFile, execFileSync, spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import {
  appendFileSync,
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { freePort } from "./free-port.js";

const DEBIAN = "/usr/lib/postgresql";

export class NoPostgresError extends Error {}

function findBinaries() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  const folder = [
    ...versions.map((version) => join(DEBIAN, version, "bin")),
    ...(process.env.PATH ?? "").split(delimiter),
  ].find((folder) => ["initdb", "pg_ctl", "postgres"].every((name) => existsSync(join(folder, name))));
  if (folder) return folder;
  throw new NoPostgresError("This needs a PostgreSQL server installed, with initdb and pg_ctl on the PATH.");
}

/** PostgreSQL refuses to run as root. */
function findOwner() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag) => Number(execFileSync("id", [flag, "postgres"], { stdio: "pipe" }));
  try {
    return { uid: id("-u"), gid: id("-g") };
  } catch {
    throw new NoPostgresError("PostgreSQL cannot run as root, and there is no “postgres” user to run it as.");
  }
}

export function canCreateCluster() {
  try {
    findBinaries();
    findOwner();
    return true;
  } catch (error) {
    if (error instanceof NoPostgresError) return false;
    throw error;
  }
}

/** Makes and starts a cluster on loopback. It is removed when this process exits, if not before. */
export async function createCluster({ durable = true } = {}) {
  const binaries = findBinaries();
  const owner = findOwner();
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), "jotto-postgres-"));
  const data = join(folder, "data");
  const passwordFile = join(folder, "password");
  const password = randomBytes(16).toString("hex");
  const options = { ...owner, cwd: folder, env: { PATH: process.env.PATH, LC_ALL: "C", PGDATA: data } };

  async function run(name, ...args) {
    await promisify(execFile)(join(binaries, name), args, options);
  }
  const control = (...args) => run("pg_ctl", "--wait", "--log", join(folder, "log"), ...args);

  function remove() {
    process.off("exit", remove);
    spawnSync(join(binaries, "pg_ctl"), ["stop", "--mode=immediate"], options);
    rmSync(folder, { recursive: true, force: true });
  }
  process.on("exit", remove);

  writeFileSync(passwordFile, password);
  if (owner) for (const path of [folder, passwordFile]) chownSync(path, owner.uid, owner.gid);
  const account = ["--username=jotto", "--auth=scram-sha-256", "--pwfile", passwordFile];
  await run("initdb", ...account, "--encoding=UTF8", "--no-sync");
  appendFileSync(
    join(data, "postgresql.conf"),
    `listen_addresses = '127.0.0.1'\nport = ${port}\nunix_socket_directories = ''\nfsync = ${durable}\n`,
  );
  await control("start");

  return {
    /** An empty database, whose user may create others. It stays the same over a restart. */
    url: `postgresql://jotto:${password}@127.0.0.1:${port}/postgres`,
    start: () => control("start"),
    /** @param {"fast" | "immediate"} mode "immediate" is a crash: the next start must recover. */
    stop: (mode = "fast") => control("stop", "--mode", mode),
    /** @param {"fast" | "immediate"} mode */
    restart: (mode = "fast") => control("restart", "--mode", mode),
    /** Halts every process of the cluster with its connections open. Gives the function that lets them go on. */
    freeze() {
      const main = parseInt(readFileSync(join(data, "postmaster.pid"), "utf8"));
      process.kill(main, "SIGSTOP");
      const children = execFileSync("pgrep", ["-P", `${main}`], { encoding: "utf8" })
        .trim()
        .split("\n")
        .map(Number);
      for (const child of children) process.kill(child, "SIGSTOP");
      return () => [...children, main].forEach((pid) => process.kill(pid, "SIGCONT"));
    },
    remove,
  };
}
