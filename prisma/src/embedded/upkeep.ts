// PGlite has no checkpointer and no autovacuum. Their work is done just before a statement, whoever sends it,
// since a run of awaited queries starves timers and a restore is one long transaction.
import { parse, protocol, type PGlite } from "@electric-sql/pglite";
import { codeOf } from "../database-error";

/** Far too short a time to write much log in. */
const CHECK_EVERY_MS = 25;
/** A checkpoint takes longer the more has been written since the last. */
const MOST_LOG_BYTES = 16 * 2 ** 20;
/** A long value is stored in chunks of 2 kB. */
const MOST_DEAD_CHUNKS = 500;
const IN_FAILED_TRANSACTION = "25P02";

// The count of deleted chunks is in two parts, of which the second has yet to be added to the first.
const FIGURES_QUERY = `SELECT (pg_current_wal_insert_lsn() - redo_lsn)::float8 AS "logBytes",
  coalesce(pg_stat_get_tuples_deleted(reltoastrelid) + pg_stat_get_xact_tuples_deleted(reltoastrelid), 0)::float8 AS deleted
  FROM pg_control_checkpoint() LEFT JOIN pg_class ON oid = to_regclass('"DictionaryPiece"')`;

type Figures = { logBytes: number; deleted: number };

/** Keeps the log short, and frees the room of deleted lists. Both work in a read-only database too. */
export function addUpkeep(pglite: PGlite): void {
  let checkedAt = -Infinity;
  let reclaimed = Infinity;

  /** Not `exec`, which would wait for the lock that is already held here. */
  const send = (sql: string) =>
    pglite
      .execProtocolStream(protocol.serialize.query(sql), {})
      .finally(() => pglite.execProtocolStream(protocol.serialize.sync(), {}));

  /** One job at a time, so that nobody waits for both. */
  async function check() {
    const { logBytes, deleted } = parse.parseResults(await send(FIGURES_QUERY), pglite.parsers)[0]
      ?.rows[0] as Figures;
    reclaimed = Math.min(reclaimed, deleted);
    if (logBytes > MOST_LOG_BYTES) await send("CHECKPOINT");
    else if (deleted - reclaimed > MOST_DEAD_CHUNKS && !pglite.isInTransaction()) {
      reclaimed = deleted;
      await send('VACUUM "DictionaryPiece"');
    }
    checkedAt = performance.now();
  }

  const runExclusive = pglite._runExclusiveQuery.bind(pglite);
  pglite._runExclusiveQuery = (statement) =>
    runExclusive(async () => {
      if (performance.now() - checkedAt > CHECK_EVERY_MS)
        await check().catch((error: unknown) => {
          if (codeOf(error) !== IN_FAILED_TRANSACTION) throw error;
        });
      return statement();
    });
}
