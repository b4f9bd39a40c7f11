import { afterAll, beforeAll, expect, test } from "vitest";
import { startEmptyPGlite } from "../testing/empty-pglite";
import { withPreparedQueries } from "./prepared-queries";

let pglite, prepared;
const rowsOf = async (sql, ...values) => (await prepared.query(sql, values, { rowMode: "array" })).rows;

beforeAll(async () => {
  pglite = await startEmptyPGlite();
  await pglite.exec("CREATE TABLE marks (id int PRIMARY KEY, note text)");
  prepared = withPreparedQueries(pglite);
});
afterAll(() => pglite.close());

test("a statement is prepared once, and works again after it has failed", async () => {
  const insert = (...values) => rowsOf("INSERT INTO marks VALUES ($1, $2) RETURNING id, note", ...values);
  expect(await insert(1, "ñ")).toEqual([[1, "ñ"]]);
  await expect(insert(1, "again")).rejects.toMatchObject({ code: "23505" });
  await expect(rowsOf("SELECT nonsense")).rejects.toMatchObject({ code: "42703" });
  expect(await insert(2, null)).toEqual([[2, null]]);
  expect((await pglite.query("SELECT FROM pg_prepared_statements")).rows).toHaveLength(1);
});

test("a query waits for an open transaction, and is not rolled back with it", async () => {
  let outside;
  await prepared.transaction(async (tx) => {
    await Promise.all([3, 5].map((id) => tx.query("INSERT INTO marks VALUES ($1)", [id], {})));
    outside = rowsOf("INSERT INTO marks VALUES (4)");
    await new Promise(setImmediate);
    await tx.rollback();
  });
  await outside;
  expect(await rowsOf("SELECT id FROM marks WHERE id > 2")).toEqual([[4]]);
});

test("a transaction that has ended takes no more queries", async () => {
  const ended = await prepared.transaction(async (tx) => tx);
  await expect(ended.query("INSERT INTO marks VALUES (6)", [], {})).rejects.toThrow("has ended");
});

test("past the limit, statements still run and no more are kept", async () => {
  for (let n = 0; n < 320; n++) expect(await rowsOf(`SELECT ${n} + $1::int`, 1)).toEqual([[n + 1]]);
  expect((await pglite.query("SELECT FROM pg_prepared_statements")).rows).toHaveLength(300);
});
