import { GUESS_LIMITS, type Difficulty } from "@jotto/engine";
import { requireInoffensiveName } from "@/server/accounts/names";
import type { Viewer } from "@/server/accounts/sessions";
import { Problem } from "@/shared/problem";
import type { Kind } from "@/server/games/kind";
import { summarise } from "@/server/games/view";
import { builtInLexicon, builtInSource, masked } from "@/server/games/words";
import { requireFindable, rulesFor, type Variant } from "@/shared/choice";
import { createMatch } from "@/server/matches/seats";
import { getTry, isPlayedOut, leaveTries, resultsOf, startTry, wordOf } from "@/server/matches/tries";
import { newId } from "@/server/platform/ids";
import { db } from "@/server/platform/runtime";
import { commit } from "@/server/platform/transactions";

async function requireChallenge(id: string) {
  const include = { host: { select: { name: true } } };
  const match = await db().match.findUnique({ where: { id, kind: "challenge", status: "playing" }, include });
  if (!match) throw new Problem("no-such-challenge");
  return match;
}

export async function createChallenge(
  host: Viewer,
  { word, difficulty, ...variant }: Variant & { word: string; difficulty: Difficulty },
) {
  const rules = { ...rulesFor(variant, GUESS_LIMITS[difficulty]) };
  const secret = requireFindable(word, await builtInLexicon(rules));
  const id = newId();
  const source = await builtInSource(rules);
  return commit({ player: host.id }, async (tx) => {
    await createMatch(tx, { id, kind: "challenge", hostId: host.id, secret, rules, ...source });
    return { id };
  });
}

export async function getChallenge(viewer: Viewer | null, id: string) {
  const match = await requireChallenge(id);
  const { secret, rules } = wordOf(match);
  const game = await getTry(viewer, id);
  const results = await resultsOf(viewer, match);
  return {
    id,
    yours: match.hostId === viewer?.id,
    maker: match.host?.name ?? null,
    rules,
    needsName: !viewer?.name,
    game: game && summarise(game),
    revealed: results && { word: masked(secret, rules), ...results },
  };
}

export async function startChallenge(player: Viewer, id: string, name: string | undefined) {
  const match = await requireChallenge(id);
  if (match.hostId === player.id) throw new Problem("own-challenge");
  return startTry(player, match, { name: name ? requireInoffensiveName(name).name : null });
}

/** The viewer's own, newest first. */
export async function challengesBy(viewer: Viewer | null, take?: number) {
  if (!viewer) return [];
  const matches = await db().match.findMany({
    where: { kind: "challenge", hostId: viewer.id, status: "playing" },
    orderBy: { createdAt: "desc" },
    take,
  });
  return matches.map((match) => {
    const { secret, rules } = wordOf(match);
    return { id: match.id, word: secret, rules, createdAt: match.createdAt.toISOString() };
  });
}

export const challengeKind: Kind = {
  showsSecret: (access) => access.match?.hostId === access.viewerId || isPlayedOut(access),
  stillOpenTo: ({ seat }) => (seat?.match.status === "finished" ? null : "invited"),
  isPickedByPerson: () => true,
  inStatistics: true,
  match: {
    open: { status: "playing" },
    async close(tx, { id }) {
      await tx.match.update({ where: { id }, data: { status: "finished" } });
    },
    onLeave: leaveTries,
  },
};
