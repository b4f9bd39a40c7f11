import type { Runtime } from "@/server/platform/runtime";
import { MINUTE } from "@/server/platform/time";
import { giveUpAbandonedGames } from "@/server/services/games/ranked";

/** Each is safe to run on several servers at once. */
const CHORES = [giveUpAbandonedGames];

/** Runs the chores now and every minute. Gives the function that stops them. */
export function startChores({ log }: Runtime): () => Promise<void> {
  let round = Promise.resolve();
  function run() {
    for (const chore of CHORES)
      round = round.then(chore).catch((error: unknown) => log.warn({ error }, "a chore failed"));
  }
  run();
  const timer = setInterval(run, MINUTE);
  return () => {
    clearInterval(timer);
    return round;
  };
}
