// Where a player is needed, across every kind of match.
import type { Viewer } from "@/server/accounts/sessions";
import { everyKind, kindsWhere, type Need } from "@/server/games/kind";
import { db } from "@/server/platform/runtime";

export async function needsOf(playerId: string | undefined): Promise<Need[]> {
  if (playerId === undefined) return [];
  const needs: Need[] = [];
  for (const [, kind] of everyKind()) needs.push(...((await kind.needsOf?.(playerId)) ?? []));
  return needs;
}

/** Anyone may challenge an account. A guest who has only played alone is never needed, and is spared a stream. */
export async function mayBeNeeded(viewer: Viewer | null): Promise<boolean> {
  if (!viewer || viewer.name) return viewer !== null;
  const where = { playerId: viewer.id, match: { kind: { in: kindsWhere((kind) => kind.needsOf) } } };
  return (await db().seat.findFirst({ where, select: { id: true } })) !== null;
}
