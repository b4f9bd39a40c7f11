import { backUp, restore as restoreDatabase } from "@jotto/database";
import { asFailure, databaseLocation, nameOf } from "../database";
import { count, say } from "../terminal/output";

export async function backup(file: string): Promise<void> {
  const location = databaseLocation();
  const rows = await backUp(location, file).catch(asFailure);
  say(`Saved ${count(rows, "row")} from ${nameOf(location)} to ${file}.`);
}

export async function restore(file: string): Promise<void> {
  const location = databaseLocation();
  const rows = await restoreDatabase(location, file).catch(asFailure);
  say(
    `Restored ${count(rows, "row")} to ${nameOf(location)}.`,
    "Keep the old AUTH_SECRET, or the old data folder's auth-secret file, so that players and guests stay signed in.",
  );
}
