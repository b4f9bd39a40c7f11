// As many players as each database is meant to carry.
import { createCluster } from "../scripts/postgres.js";
import { runBenchmark } from "./support/run";
import { playByTimetable } from "./support/timetable";

const TIMES = { arrivalSeconds: 30, playSeconds: 30 };

await runBenchmark(8, async () => {
  for (const noSearch of [true, false]) {
    await playByTimetable({ players: 1200, noSearch, ...TIMES });
    await playByTimetable({ players: 1800, noSearch, ...TIMES }, (await createCluster()).url);
  }
});
