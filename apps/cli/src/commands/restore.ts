import { restore as restoreDatabase } from "@jotto/database";
import { asFailure } from "../data/as-failure";
import { databaseLocation, nameOf } from "../data/location";
import { count } from "../terminal/count";
import { say } from "../terminal/output";

export async function restore(file: string): Promise<void> {
  const location = databaseLocation();
  const rows = await restoreDatabase(location, file).catch(asFailure);
  say(
    `Restored ${count(rows, "row")} to ${nameOf(location)}.`,
    "Keep the old AUTH_SECRET, or the old data folder's auth-secret file, so that players and guests stay signed in.",
  );
}
