import type { Transaction } from "@jotto/database";
import { otherSide, type Side } from "@jotto/engine";
import type { DuelNotice } from "@/server/push/notices";
import { dropNotices, queueNotice } from "@/server/push/outbox";
import type { StoredDuel } from "./store";

type News = Partial<Record<Side, DuelNotice["about"] | null>>;

/** Tells each side its news, where its page is closed. Nobody needs telling of the computer. */
export async function notify(tx: Transaction, { match, seats }: StoredDuel, news: News): Promise<void> {
  if (seats.second.computer) return;
  await dropNotices(tx, match.id);
  for (const [side, about] of Object.entries(news) as [Side, News[Side]][]) {
    const { playerId } = seats[side];
    const opponent = seats[otherSide(side)].person;
    if (playerId && about)
      await queueNotice(tx, playerId, match.id, { about, opponent, path: `/duel/${match.id}` });
  }
}
