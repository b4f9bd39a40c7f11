import { existsSync, statfsSync } from "node:fs";
import { mkdir, readdir, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { db, now, runtime } from "./runtime";
import { DAY, HOUR } from "./time";

/** Players are promised that what they delete stays in backups no longer than this. */
export const BACKUP_DAYS = 7;

/** Twice the reserve at which the embedded database turns read-only, so that it has room to grow. */
const LEFT_FREE = 128 * 2 ** 20;
const NAME = /^jotto-\d{4}-\d\d-\d\d\.backup$/;
const DRAFT = /^jotto-\d{4}-\d\d-\d\d\.backup\.\w+\.partial$/;

type Backup = { file: string; day: number; writtenAt: number };

/** Newest first. Other files in the folder are left alone. */
async function backupsIn(folder: string): Promise<Backup[]> {
  const names = (await readdir(folder)).filter((name) => NAME.test(name));
  return Promise.all(
    names
      .sort()
      .reverse()
      .map(async (name) => ({
        file: join(folder, name),
        day: Date.parse(name.slice("jotto-".length, -".backup".length)),
        writtenAt: (await stat(join(folder, name))).mtimeMs,
      })),
  );
}

/** When this site began, which for a restored database is before the database was made. */
async function siteFacts(): Promise<{ hasPlayers: boolean; began: number }> {
  const [facts] = await db().$queryRaw<[{ hasPlayers: boolean; began: number }]>`
    SELECT first IS NOT NULL AS "hasPlayers", 1000 * least(extract(epoch FROM first), made)::float8 AS began
    FROM (SELECT min("createdAt") AS first FROM "Player") players,
      (SELECT extract(epoch FROM min(finished_at)) AS made FROM _prisma_migrations) migrations`;
  return facts;
}

/** Deletes the oldest of `backups`, but never the first, until there is room. Tells whether there is. */
async function makeRoom(folder: string, bytes: number, backups: Backup[]): Promise<boolean> {
  for (;;) {
    const { bavail, bsize } = statfsSync(folder);
    if (bavail * bsize >= LEFT_FREE + bytes) return true;
    const oldest = backups.length > 1 && backups.pop();
    if (!oldest) return false;
    await rm(oldest.file, { force: true });
    runtime().log.warn({ file: oldest.file }, "a backup was deleted early, since its disk is nearly full");
  }
}

async function backUpTo(file: string, earlier: Backup[], stopping?: AbortSignal): Promise<void> {
  const { database, log } = runtime();
  async function beforeWrite(bytes: number) {
    stopping?.throwIfAborted();
    if (!(await makeRoom(dirname(file), bytes, earlier)))
      throw new Error(
        `No backup was made, since it would leave its disk with under ${LEFT_FREE / 2 ** 20} MB free: make room.`,
      );
  }
  await beforeWrite(0);
  log.info({ rows: await database.backUp(file, beforeWrite) }, "backed up");
}

/** A backup that would be too old by the next run goes now. */
async function deleteOld(backups: Backup[], { keepNewest }: { keepNewest: boolean }): Promise<void> {
  const tooOld = now().getTime() + HOUR - BACKUP_DAYS * DAY;
  for (const [index, { file, day }] of backups.entries())
    if ((day <= tooOld || index >= BACKUP_DAYS) && !(keepNewest && index === 0))
      await rm(file, { force: true });
}

/**
 * Makes today's backup unless there is one, and only then deletes those that are too old. Runs every hour.
 * `stopping` abandons a backup in progress.
 */
export async function backUpDaily(stopping?: AbortSignal): Promise<void> {
  const { settings, log } = runtime();
  const folder = settings.backupFolder;
  if (!folder) return;
  await mkdir(folder, { recursive: true, mode: 0o700 });
  for (const name of await readdir(folder))
    if (DRAFT.test(name)) await rm(join(folder, name), { force: true });

  const { hasPlayers, began } = await siteFacts();
  // The newest from before the site began may be all that is left of a lost database, so it is never deleted.
  // Its name counts too, since a file that is copied gets a new time.
  const fromEarlierSite = (await backupsIn(folder)).find(
    ({ day, writtenAt }) => Math.min(day + DAY, writtenAt) < began,
  );
  // One that a wrong clock dated in the future must not pass for the newest.
  const isFuture = ({ day }: Backup) => Number(day > now().getTime());
  const others = async () =>
    (await backupsIn(folder))
      .filter(({ file }) => file !== fromEarlierSite?.file)
      .sort((a, b) => isFuture(a) - isFuture(b));
  const today = join(folder, `jotto-${now().toISOString().slice(0, 10)}.backup`);
  try {
    // An empty site's backup would only be restored by mistake, and stand in the way of the day's real one.
    if (hasPlayers && !existsSync(today)) {
      await backUpTo(today, await others(), stopping);
      if (fromEarlierSite)
        log.warn(
          { file: fromEarlierSite.file },
          "a backup of an earlier database is kept until you delete it",
        );
    }
  } catch (error) {
    if (!stopping?.aborted) throw error;
  } finally {
    await deleteOld(await others(), { keepNewest: hasPlayers });
  }
  // The database may have grown since today's was made.
  await makeRoom(folder, 0, await others());
}

export async function lastDailyBackup(): Promise<{ on: boolean; at: string | null }> {
  const folder = runtime().settings.backupFolder;
  if (!folder) return { on: false, at: null };
  const [newest] = await backupsIn(folder).catch(() => []);
  return { on: true, at: newest ? new Date(newest.writtenAt).toISOString() : null };
}
