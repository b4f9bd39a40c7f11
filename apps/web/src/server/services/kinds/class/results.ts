import type { Prisma } from "@jotto/database";
import { nameKeyOf } from "@jotto/database/accounts";
import { Problem } from "@/server/platform/problem";
import { db } from "@/server/platform/runtime";
import { matchesWhere, withLocks } from "@/server/platform/transactions";
import type { Viewer } from "../../accounts/sessions";
import { findGames } from "../../games/store";
import { totalsOf, type Ended } from "../../games/totals";
import { secretShownTo } from "../../games/view";
import { requireOwnList } from "../../lists/store";
import { clearDeserted } from "../../matches/life";

const LATEST_GAMES = 5000;

interface Try extends Ended {
  readonly player: string;
  readonly word: string;
}

function groupBy(tries: readonly Try[], keyOf: (one: Try) => string): [Try, ...Try[]][] {
  const groups = new Map<string, [Try, ...Try[]]>();
  for (const one of tries) if (!groups.get(keyOf(one))?.push(one)) groups.set(keyOf(one), [one]);
  return [...groups.values()];
}

/** The words least often solved come first, then those that took longest. */
function hardest(tries: readonly Try[], count: number) {
  return groupBy(tries, ({ word }) => word)
    .map((group) => ({ word: group[0].word, ...totalsOf(group) }))
    .sort((a, b) => a.solved / a.games - b.solved / b.games || (b.meanGuesses ?? 0) - (a.meanGuesses ?? 0))
    .slice(0, count);
}

/** Pupils are known by the name that they give, so one who changes device keeps one row. */
async function tableOf(owner: Viewer, games: Prisma.GameWhereInput) {
  const where = { ...games, kind: "class", status: { not: "playing" } } as const;
  const tries = (await findGames({ where, orderBy: { startedAt: "desc" }, take: LATEST_GAMES })).map(
    (game) => ({
      player: game.seat?.name ?? "(deleted account)",
      word: secretShownTo(owner.id, game) ?? "",
      status: game.status,
      guesses: game.guesses,
    }),
  );
  const players = groupBy(tries, ({ player }) => nameKeyOf(player)).map((group) => ({
    player: group[0].player,
    ...totalsOf(group),
    hardestWords: hardest(group, 3).map(({ word }) => word),
  }));
  return {
    players: players.sort((a, b) => a.player.localeCompare(b.player)),
    hardestWords: hardest(tries, 10),
  };
}

const pastClassesOf = ({ id }: Viewer) => ({ kind: "class", hostId: id, listId: null }) as const;

/** The viewer's classes whose lists are deleted. Their games remember the list's name. */
export async function pastClasses(viewer: Viewer | null) {
  if (!viewer) return [];
  const matches = await db().match.findMany({
    where: { ...pastClassesOf(viewer), seats: { some: {} } },
    orderBy: { createdAt: "desc" },
    include: { seats: { take: 1, select: { games: { take: 1, select: { listName: true } } } } },
  });
  return matches.map(({ id, seats, createdAt }) => ({
    id,
    name: seats[0]?.games[0]?.listName ?? "",
    createdAt: createdAt.toISOString(),
  }));
}

/** The table of a list, through all its links, or of one class whose list is deleted. */
export async function classResults(owner: Viewer, of: { listId: string } | { classId: string }) {
  if ("listId" in of) {
    const { id, name } = await requireOwnList(owner, of.listId);
    return { name, ...(await tableOf(owner, { listId: id })) };
  }
  const past = (await pastClasses(owner)).find(({ id }) => id === of.classId);
  if (!past) throw new Problem("NOT_FOUND", "There are no such results.");
  return { name: past.name, ...(await tableOf(owner, { seat: { matchId: past.id } })) };
}

/** Takes a past class from its teacher. Pupils keep their own games. */
export function forgetClass(owner: Viewer, id: string): Promise<void> {
  const where = { ...pastClassesOf(owner), id };
  return withLocks({ player: owner.id, matches: matchesWhere(where) }, async (tx) => {
    const { count } = await tx.match.updateMany({ where, data: { hostId: null } });
    if (count === 0) throw new Problem("NOT_FOUND", "There are no such results.");
    await clearDeserted(tx, [id]);
  });
}
