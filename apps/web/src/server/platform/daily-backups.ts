import { mkdir, readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { now, runtime } from "./runtime";

const KEPT = 7;
const NAME = /^jotto-\d{4}-\d\d-\d\d\.backup$/;

/** Newest first. Other files in the folder are left alone. */
const backupsIn = async (folder: string) =>
  (await readdir(folder))
    .filter((name) => NAME.test(name))
    .sort()
    .reverse();

/** Makes today's backup unless there is one, and only then deletes the oldest. */
export async function backUpDaily(): Promise<void> {
  const { settings, database, log } = runtime();
  const folder = settings.backupFolder;
  if (!folder) return;
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const name = `jotto-${now().toISOString().slice(0, 10)}.backup`;
  if ((await backupsIn(folder)).includes(name)) return;
  log.info({ rows: await database.backUp(join(folder, name)) }, "backed up");
  for (const old of (await backupsIn(folder)).slice(KEPT)) await rm(join(folder, old), { force: true });
}

export async function lastDailyBackup(): Promise<{ on: boolean; at: string | null }> {
  const folder = runtime().settings.backupFolder;
  if (!folder) return { on: false, at: null };
  const [name] = await backupsIn(folder).catch(() => []);
  return { on: true, at: name ? (await stat(join(folder, name))).mtime.toISOString() : null };
}
