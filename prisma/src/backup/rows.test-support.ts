import type { DatabaseLocation } from "../database";
import { Prisma } from "../generated/client";
import { openDatabase } from "../open-database";
import { listTables, quote } from "./catalogue";
import { withConnection } from "./connect";

const AWKWARD = "'\"\\ \\N null {a,b}\r\n\t\u2028 ß 🎲";

/** Values that a careless copy would change, and enough of them to need several batches. */
export async function fill(location: DatabaseLocation): Promise<void> {
  const { prisma, close } = await openDatabase(location);
  const time = new Date("2031-03-30T01:30:59.123Z");
  await prisma.player.createMany({
    data: [{ id: "ada", name: AWKWARD }, { id: "guest" }, { id: "", name: "" }],
  });
  for (const id of ["one", "two"])
    await prisma.dictionaryVersion.create({
      data: { id, pieces: { create: { position: 0, text: "é🎲".repeat(400_000) } } },
    });
  await prisma.game.createMany({
    data: Array.from({ length: 250 }, (_, index) => ({
      id: `game-${index}`,
      playerId: "ada",
      kind: "casual" as const,
      dictionaryId: "one",
      choice: index % 2 ? Prisma.JsonNull : Prisma.DbNull,
      state: { moves: [AWKWARD, index, null] },
      mode: "player-guesses",
      status: "playing",
      startedAt: time,
      movedAt: time,
    })),
  });
  const line = { score: 0.1 + 0.2, games: 3, provisional: true, reachedAt: time, hidden: false };
  await prisma.standing.create({ data: { playerId: "ada", difficulty: "easy", period: "all", ...line } });
  await prisma.rateLimit.create({ data: { key: "key", expire: 2n ** 62n + 1n } });
  await close();
}

/** Every row of every table, and every key and index, as PostgreSQL prints them. */
export function contentsOf(location: DatabaseLocation): Promise<Record<string, string[]>> {
  return withConnection(location, async (connection) => {
    const read = async (sql: string) =>
      (await connection.query(sql)).rows.map(({ line }) => String(line)).sort();
    const contents: Record<string, string[]> = {
      migrations: await read("SELECT migration_name || checksum AS line FROM _prisma_migrations"),
      indexes: await read("SELECT indexdef AS line FROM pg_indexes WHERE schemaname = 'public'"),
      keys: await read(
        "SELECT conname || pg_get_constraintdef(oid) AS line FROM pg_constraint WHERE contype = 'f'",
      ),
    };
    for (const table of await listTables(connection))
      contents[table] = await read(`SELECT whole::text AS line FROM ${quote(table)} whole`);
    return contents;
  });
}
