// Once there is a connection, what was finished on this device joins the player's history.
import { DEVICE_PREFIX } from "@/shared/device-game";
import { keep, UNSENT_LESSONS } from "../device";
import { codeOf } from "../failures";
import type { Clients } from "../outbox";
import { accountHere, forgetGame, keepRefused, ownGames, type KeptGame } from "./games";
import { unsentLessons } from "./lessons";

/** As a mutation, it is tried until it is answered, and every screen is read again after it. */
const mutate = <T>({ queries }: Clients, mutationFn: () => Promise<T>) =>
  queries
    .getMutationCache()
    .build(queries, { mutationFn, meta: { takesAWhile: true } })
    .execute(undefined);

async function sendGame(clients: Clients, kept: KeptGame): Promise<void> {
  const { id, state, choice, startedAt, movedAt } = kept.game;
  const { turns, status } = kept.view;
  const game = {
    ...{ choice, turns, status, startedAt, endedAt: movedAt, secret: state.secret },
    ...(state.mode === "player-guesses" ? { clues: [...(state.clues ?? [])] } : { seed: state.seed }),
    id: id.slice(DEVICE_PREFIX.length),
    accountId: accountHere(),
  };
  try {
    await mutate(clients, () => clients.api.game.addOffline.mutate(game).then(() => forgetGame(id)));
  } catch (error) {
    if (codeOf(error) !== "BAD_REQUEST") throw error;
    keepRefused(kept, (error as Error).message);
  }
}

/** The game on the page waits until it is left, since a miscount in it can still be put right. */
export async function sendFinished(clients: Clients): Promise<void> {
  for (const kept of ownGames().reverse())
    if (kept.view.status !== "playing" && !location.pathname.endsWith(kept.game.id))
      await sendGame(clients, kept);
  for (const lesson of unsentLessons())
    await mutate(clients, () => clients.api.ladder.finish.mutate({ lesson }));
  keep(UNSENT_LESSONS, null);
}
