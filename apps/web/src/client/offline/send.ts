// Once there is a connection, what was finished on this device joins the player's history.
import { DEVICE_PREFIX } from "@/shared/device-game";
import { codeOf } from "../failures";
import { runMutation, type Clients } from "../outbox";
import { storedAccountId, forgetGame, storeRefusal, ownGames, type StoredGame } from "./games";
import { forgetSentLesson, unsentLessons } from "./lessons";

/** As a mutation, it is tried until it is answered, and every screen is read again after it. */
const mutate = <T>({ queries }: Clients, mutationFn: () => Promise<T>) =>
  runMutation(queries, { takesAWhile: true }, mutationFn);

async function sendGame(clients: Clients, kept: StoredGame): Promise<void> {
  const { id, state, choice, startedAt, movedAt } = kept.game;
  const { turns, status } = kept.view;
  const game = {
    choice,
    turns,
    status,
    startedAt,
    endedAt: movedAt,
    secret: state.secret,
    ...(state.mode === "player-guesses" ? { clues: [...(state.clues ?? [])] } : { seed: state.seed }),
    id: id.slice(DEVICE_PREFIX.length),
    accountId: storedAccountId(),
  };
  try {
    await mutate(clients, () => clients.api.game.addOffline.mutate(game).then(() => forgetGame(id)));
  } catch (error) {
    if (codeOf(error) !== "BAD_REQUEST") throw error;
    storeRefusal(kept, (error as Error).message);
  }
}

/** The game on the page waits until it is left, since a miscount in it can still be put right. */
export async function sendFinished(clients: Clients): Promise<void> {
  for (const kept of ownGames().reverse())
    if (kept.view.status !== "playing" && !location.pathname.endsWith(kept.game.id))
      await sendGame(clients, kept);
  for (const lesson of unsentLessons()) {
    await mutate(clients, () => clients.api.ladder.finish.mutate({ lesson }));
    forgetSentLesson(lesson);
  }
}
