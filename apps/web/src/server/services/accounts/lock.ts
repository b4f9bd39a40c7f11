import type { Transaction } from "@jotto/database";

/** Makes transactions that count a player's rows take turns, so that each sees what the last one wrote. */
export async function lockPlayer(tx: Transaction, id: string): Promise<void> {
  await tx.$executeRaw`SELECT FROM "Player" WHERE id = ${id} FOR NO KEY UPDATE`;
}
