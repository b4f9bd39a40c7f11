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
    "If a release before 2.0.0 made this backup, keep its AUTH_SECRET or auth-secret file, so that players stay signed in.",
  );
}
