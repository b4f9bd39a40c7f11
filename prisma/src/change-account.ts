import { requireExisting } from "./backup/connect";
import type { DatabaseLocation } from "./database";
import { sendCommand } from "./embedded/commands";
import { openDatabase } from "./open-database";
import { changeNamedAccount, type NamedChange } from "./operator";

type Changed = Awaited<ReturnType<typeof changeNamedAccount>>;

/** Changes an account from outside the server, whether or not that is running. */
export async function changeAccountAt(location: DatabaseLocation, command: NamedChange): Promise<Changed> {
  requireExisting(location);
  const answers = "folder" in location && (await sendCommand<Changed>(location.folder, command));
  for await (const answer of answers || []) return answer;
  const database = await openDatabase(location);
  return changeNamedAccount(database.prisma, command).finally(() => database.close());
}
