"use client";

import { CalledOff, NoDuel } from "./called-off";
import { useDuel, type Duel } from "./duel";
import { DuelTable } from "./duel-table";
import { Invitation } from "./invitation";

export function DuelPage({ initial }: { initial: Duel }) {
  const { duel, gone } = useDuel(initial);
  if (gone) return <NoDuel duel={duel} reason={gone} />;
  if (duel.game) return <DuelTable duel={duel} inDuel={duel.game} />;
  return duel.status === "waiting" ? <Invitation duel={duel} /> : <CalledOff duel={duel} />;
}
