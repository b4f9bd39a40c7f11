import { linesOfLiveDatabase } from "../backup/running";
import type { Database } from "../database";
import { changeNamedAccount } from "../operator";
import { serveCommands } from "./commands";
import { openPGlite } from "./open-pglite";
import { takeFolder } from "./take-folder";

/** Whoever holds a folder also carries out its owner's commands, since nobody else can open it. */
export async function openFolder(path: string): Promise<Database> {
  const { pglite, folder, unlock } = await takeFolder(path);
  const database = await openPGlite(pglite, folder, unlock);
  const stopServing = await serveCommands(folder, async function* (command) {
    if (command === "backup") yield* linesOfLiveDatabase(pglite);
    else yield await changeNamedAccount(database.prisma, command);
  }).catch(async (error: unknown) => {
    await database.close();
    throw error;
  });
  return { ...database, close: () => stopServing().then(() => database.close()) };
}
