import { setImmediate as letOthersRun } from "node:timers/promises";
import type { PGlite } from "@electric-sql/pglite";

/** Of 8 kB each. */
const PAGES_IN_A_STEP = 512;

// `stored` is a table, or the one that holds its long values. A backup's own tables may be gone before their turn.
const TABLES = `SELECT owner.oid::regclass::text AS name, stored.oid::regclass::text AS stored,
    (pg_relation_size(stored.oid) / 8192)::int AS pages, stored.relallvisible AS "cleanPages"
  FROM pg_class owner JOIN pg_class stored ON stored.oid IN (owner.oid, owner.reltoastrelid)
  WHERE owner.relkind = 'r' AND owner.relnamespace IN ('public'::regnamespace, 'pg_catalog'::regnamespace)`;

type Table = { name: string; stored: string; pages: number; cleanPages: number };

function* stepsFor(tables: Table[]): Generator<string> {
  // VACUUM cannot pause for a checkpoint, and logs each page that it cleans. Reading a page cleans it too.
  for (const { stored, pages, cleanPages } of tables)
    if (pages - cleanPages > PAGES_IN_A_STEP)
      for (let page = 0; page < pages; page += PAGES_IN_A_STEP)
        yield `SELECT count(*) FROM ${stored} WHERE ctid >= '(${page},0)' AND ctid < '(${page + PAGES_IN_A_STEP},0)'`;
  for (const name of new Set(tables.map(({ name }) => name))) yield* [`VACUUM ${name}`, `ANALYZE ${name}`];
}

/** `VACUUM ANALYZE` in short steps, between which players are served. Stops if the disk is nearly full. */
export async function vacuum(pglite: PGlite, isFull: () => boolean): Promise<void> {
  for (const step of stepsFor((await pglite.query<Table>(TABLES)).rows)) {
    if (isFull()) return;
    await pglite.exec(step);
    await letOthersRun();
  }
}
