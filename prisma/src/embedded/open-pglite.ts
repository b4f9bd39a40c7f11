import type { PGlite } from "@electric-sql/pglite";
import { PrismaPGlite } from "pglite-prisma-adapter";
import { DROP_COPY, linesOfLiveDatabase } from "../backup/running";
import { writeLines } from "../backup/write-lines";
import type { Database } from "../database";
import { PrismaClient } from "../generated/client";
import { migrations } from "../generated/migrations";
import { migrate } from "../migrations/migrate";
import { watchDisk } from "./disk-watch";
import { withPreparedQueries } from "./prepared-queries";
import { vacuum } from "./vacuum";

/** Takes over a running PGlite and migrates it. `afterClose` runs once it has been shut down. */
export async function openPGlite(
  pglite: PGlite,
  folder?: string,
  afterClose?: () => Promise<void>,
): Promise<Database> {
  try {
    await pglite.exec(`SET TIME ZONE 'UTC'; ${DROP_COPY}`);
    await migrate(pglite, migrations);
    // A prepared plan may date from when a table was empty, and would go on scanning it as it grew.
    await pglite.exec("SET enable_seqscan = off");
  } catch (error) {
    await pglite.close().finally(afterClose);
    throw error;
  }

  const prepared = withPreparedQueries(pglite);
  const prisma = new PrismaClient({ adapter: new PrismaPGlite(prepared) });
  const disk = folder === undefined ? undefined : watchDisk(pglite, folder);
  const isFull = () => disk?.isFull() ?? false;
  async function close() {
    disk?.stop();
    await prisma.$disconnect();
    await pglite.close();
    await afterClose?.();
  }
  let closed: Promise<void> | undefined;
  return {
    prisma,
    pool: null,
    isFull,
    vacuum: () => vacuum(pglite, isFull),
    backUp: (file, beforeWrite) => writeLines(file, linesOfLiveDatabase(pglite), beforeWrite),
    listen: (channel, { onMessage }) => pglite.listen(channel, onMessage),
    close: () => (closed ??= close()),
  };
}
