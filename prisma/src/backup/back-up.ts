import type { BeforeWrite, Connection, DatabaseLocation } from "../database";
import { sendCommand } from "../embedded/commands";
import { quote } from "./catalogue";
import { requireExisting, withConnection } from "./connect";
import { batchSizeOf, cellsOf, linesOf, listContents, rowOf } from "./contents";
import type { Line, Row } from "./format";
import { writeLines } from "./write-lines";

/** Writes one snapshot of the database to a new file, and gives the number of rows. Changes nothing. */
export async function backUp(
  location: DatabaseLocation,
  file: string,
  beforeWrite?: BeforeWrite,
): Promise<number> {
  requireExisting(location);
  const lines = "folder" in location && (await sendCommand<Line[]>(location.folder, "backup"));
  return lines
    ? writeLines(file, lines, beforeWrite)
    : withConnection(location, (connection) => backUpFrom(connection, file, beforeWrite));
}

export async function backUpFrom(
  connection: Connection,
  file: string,
  beforeWrite?: BeforeWrite,
): Promise<number> {
  await connection.exec("BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY");
  const contents = await listContents(connection);
  // Holds off a migration, whose rewritten tables this snapshot would see as empty. Play goes on.
  await connection.exec(`LOCK TABLE ${contents.tables.map(quote).join(", ")} IN ACCESS SHARE MODE`);
  const rows = await writeLines(file, linesOf(connection, contents, readRows), beforeWrite);
  await connection.exec("COMMIT");
  return rows;
}

async function* readRows(connection: Connection, table: string, columns: string[]): AsyncGenerator<Row[]> {
  await connection.exec(
    `DECLARE backup NO SCROLL CURSOR FOR SELECT ${cellsOf(columns)} FROM ${quote(table)}`,
  );
  for (;;) {
    const { rows } = await connection.query(`FETCH ${batchSizeOf(table)} FROM backup`);
    if (rows.length === 0) break;
    yield rows.map((row) => rowOf(row, columns));
  }
  await connection.exec("CLOSE backup");
}
