import type { Migration } from "../migrations/history";

const CREATED = /^CREATE TYPE ("\w+") AS ENUM \((.*)\);/gm;
const ADDED = /^ALTER TYPE ("\w+") ADD VALUE ('[^']*');/gm;

/**
 * A migration's SQL, with each enum given all its values when it is created. A restore is one transaction, and
 * before version 17 PostgreSQL refuses a value in the transaction that added it.
 */
export function withWholeEnums(sql: string, migrations: readonly Migration[]): string {
  const added = migrations.flatMap((migration) => [...migration.sql.matchAll(ADDED)]);
  return sql.replace(ADDED, "").replace(CREATED, (_statement, type: string, first: string) => {
    const later = added.filter(([, addedTo]) => addedTo === type).map(([, , value]) => value);
    return `CREATE TYPE ${type} AS ENUM (${[first, ...later].join(", ")});`;
  });
}
