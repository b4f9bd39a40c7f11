import { openDatabase, requireExisting, type Transaction } from "@jotto/database";
import { nameKeysOf, newRecoveryCode } from "@jotto/database/accounts";
import { asFailure, databaseLocation } from "../database";
import { Failure, say, tell } from "../terminal/output";

export async function issueRecoveryCode(name: string): Promise<void> {
  const { recoveryCode, recoveryHash } = newRecoveryCode();
  await changeAccount(name, (tx, id) =>
    tx.player.update({ where: { id }, data: { recoveryHash, recoverySaved: false } }),
  ).catch(asFailure);
  tell(`This code lets ${name} set a new password, once. Their earlier code no longer works.`);
  say(recoveryCode);
}

export async function setHidden(name: string, hidden: boolean): Promise<void> {
  await changeAccount(name, async (tx, id) => {
    // The player's row first: a game that is ending holds it while it writes a standing.
    await tx.player.update({ where: { id }, data: { hiddenByOperator: hidden, offBoards: hidden } });
    await tx.standing.updateMany({ where: { playerId: id }, data: { hidden } });
  }).catch(asFailure);
  say(hidden ? `${name} is hidden from the boards.` : `${name} is shown on the boards.`);
}

async function changeAccount(name: string, change: (tx: Transaction, id: string) => Promise<unknown>) {
  const location = databaseLocation();
  requireExisting(location);
  const database = await openDatabase(location);
  try {
    const keys = nameKeysOf(name);
    const players = await database.prisma.player.findMany({ where: { nameKey: { in: keys } } });
    const [player] = keys.flatMap((key) => players.filter(({ nameKey }) => nameKey === key));
    if (!player) throw new Failure(`No account is named “${name}”.`);
    await database.prisma.$transaction((tx) => change(tx, player.id));
  } finally {
    await database.close();
  }
}
