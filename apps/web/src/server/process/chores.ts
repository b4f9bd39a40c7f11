import { clearOldActions } from "@/server/admin/overview";
import type { Chore } from "@/server/games/kind";
import { KINDS } from "@/server/kinds/registry";
import { releaseUnusedVersions } from "@/server/lists/store";
import { noteUptime } from "@/server/matches/downtime";
import { backUpDaily } from "@/server/platform/daily-backups";
import { clearOldReceipts } from "@/server/platform/receipts";
import { runtime, type Runtime } from "@/server/platform/runtime";
import { HOUR, MINUTE, SECOND } from "@/server/platform/time";
import { clearStalePlayers } from "@/server/players/departures";
import { sendNotices } from "@/server/push/outbox";

const CHORES: Chore[] = [
  ...Object.values(KINDS).flatMap(({ chores = [] }) => chores),
  { run: clearStalePlayers, every: HOUR },
  { run: releaseUnusedVersions, every: HOUR },
  { run: clearOldActions, every: HOUR },
  { run: clearOldReceipts, every: 10 * MINUTE },
  { run: () => runtime().database.vacuum(), every: HOUR },
];

/** Runs chores one at a time, now and then on their timers. Gives the function that stops them. */
function runSerially(chores: Chore[], { log }: Runtime, isPaused = () => false): () => Promise<void> {
  const stopping = new AbortController();
  let queue = Promise.resolve();
  const timers = chores.map(({ run: chore, every }) => {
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
    runSerially(CHORES, opened, () => opened.database.isFull()),
    // Clocks cannot wait for a backup, and on a full disk old backups must still go.
    runSerially([{ run: backUpDaily, every: HOUR }], opened),
    // A push service may be slow to answer.
    runSerially([{ run: sendNotices, every: SECOND }], opened, () => opened.database.isFull()),
    // On its own queue, since a delay would be taken for an outage.
    runSerially([{ run: noteUptime, every: SECOND }], opened),
  ];
  return () => Promise.all(stops.map((stop) => stop()));
}
