import { clearOldReceipts } from "@/server/platform/receipts";
import { backUpDaily } from "@/server/platform/daily-backups";
import { runtime, type Runtime } from "@/server/platform/runtime";
import { HOUR, MINUTE, SECOND } from "@/server/platform/time";
import { clearStalePlayers } from "@/server/services/players/departures";
import { clearOldActions } from "@/server/services/admin/overview";
import { releaseUnusedVersions } from "@/server/services/lists/store";
import { giveUpAbandonedGames } from "@/server/services/games/store";
import { closeIdleRooms } from "@/server/services/kinds/race/room";
import { settleRounds } from "@/server/services/kinds/race/rounds";
import { noteUptime } from "@/server/services/matches/downtime";
import { settleClocks } from "@/server/services/matches/turns";

/** Each is safe to run on several servers at once. */
const CHORES: { chore: (stopping: AbortSignal) => Promise<void>; every: number }[] = [
  { chore: settleClocks, every: 5 * SECOND },
  { chore: settleRounds, every: 5 * SECOND },
  { chore: closeIdleRooms, every: HOUR },
  { chore: giveUpAbandonedGames, every: MINUTE },
  { chore: clearStalePlayers, every: HOUR },
  { chore: releaseUnusedVersions, every: HOUR },
  { chore: clearOldActions, every: HOUR },
  { chore: clearOldReceipts, every: 10 * MINUTE },
  { chore: () => runtime().database.vacuum(), every: HOUR },
];

/** Runs chores one at a time, now and then on their timers. Gives the function that stops them. */
function inTurn(chores: typeof CHORES, { log }: Runtime, isPaused = () => false): () => Promise<void> {
  const stopping = new AbortController();
  let queue = Promise.resolve();
  const timers = chores.map(({ chore, every }) => {
    let waiting = false;
    let failing = false;
    function run() {
      // While the database is away, runs must not pile up.
      if (waiting || isPaused()) return;
      waiting = true;
      queue = queue
        .then(() => (stopping.signal.aborted ? undefined : chore(stopping.signal)))
        .then(() => void (failing = false))
        .catch((error: unknown) => {
          // Once for a run of failures, since some chores come every second.
          if (!failing || every >= MINUTE) log.warn({ error }, "a chore failed");
          failing = true;
        })
        .finally(() => (waiting = false));
    }
    run();
    return setInterval(run, every);
  });
  return () => {
    stopping.abort();
    timers.forEach(clearInterval);
    return queue;
  };
}

export function startChores(opened: Runtime): () => Promise<unknown> {
  const stops = [
    inTurn(CHORES, opened, () => opened.database.isFull()),
    // Clocks cannot wait for a backup, and on a full disk old backups must still go.
    inTurn([{ chore: backUpDaily, every: HOUR }], opened),
    // A late note would pass for an outage.
    inTurn([{ chore: noteUptime, every: SECOND }], opened),
  ];
  return () => Promise.all(stops.map((stop) => stop()));
}
