"use client";

import { NotFound } from "../shell/not-found";
import { useDuel, type Duel } from "./duel";
import { DuelTable } from "./duel-table";
import { Invitation } from "./invitation";

export function DuelPage({ initial }: { initial: Duel }) {
  const { duel, gone } = useDuel(initial);
  if (gone) return <NotFound reason={gone} />;
  return duel.game ? <DuelTable duel={duel} inDuel={duel.game} /> : <Invitation duel={duel} />;
}
