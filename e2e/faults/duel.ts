import { MISSES } from "@jotto/harness";
import { until } from "./until";

/** Seats two players, each with an open stream. */
export async function startLiveDuel(host, guest) {
  const { id: duelId } = await host.mutate("duel.create", { word: "fruit", opponent: "friend" });
  await guest.mutate("duel.join", { duelId, word: "ghost" });
  const streams = [await host.watch(), await guest.watch()];
  await until(() => streams.every((stream) => stream.changes() > 0));

  /** Whoever is to move guesses. Gives the other's view, once their stream has told of a change. */
  async function move() {
    const { yourTurn } = await host.query("duel.get", { duelId });
    const [mover, waiter, stream] = yourTurn ? [host, guest, streams[1]] : [guest, host, streams[0]];
    const turn = (await mover.query("duel.get", { duelId })).you.turns.length;
    const heard = stream.changes();
    await mover.mutate("duel.guess", { duelId, turn, word: MISSES[turn] });
    await until(() => stream.changes() > heard);
    return waiter.query("duel.get", { duelId });
  }
  return { duelId, streams, move };
}
