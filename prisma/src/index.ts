export { backUp } from "./backup/back-up";
export { requireExisting } from "./backup/connect";
export { restore } from "./backup/restore";
export { changeAccountAt } from "./change-account";
export type { Database, DatabaseLocation, DatabaseOptions, Transaction } from "./database";
export { DatabaseError } from "./database-error";
export { RESERVE_BYTES } from "./embedded/disk-watch";
export * from "./generated/client";
export { openDatabase } from "./open-database";
