import { backUp } from "@jotto/database";
import { asFailure } from "../data/as-failure";
import { databaseLocation, nameOf } from "../data/location";
import { count } from "../terminal/count";
import { say } from "../terminal/output";

export async function backup(file: string): Promise<void> {
  const location = databaseLocation();
  const rows = await backUp(location, file).catch(asFailure);
  say(`Saved ${count(rows, "row")} from ${nameOf(location)} to ${file}.`);
}
