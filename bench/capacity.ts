// As many players as each database is meant to carry.
import { createCluster } from "../scripts/postgres.js";
import { runBenchmark } from "./support/run";
import { playByTimetable } from "./support/timetable";

const TIMES = { arrivalSeconds: 30, playSeconds: 30 };

await runBenchmark(8, async () => {
  await playByTimetable({ players: 1200, noSearch: true, ...TIMES });
  await playByTimetable({ players: 1200, ...TIMES });
  for (const players of [1200, 1800])
    await playByTimetable({ players, noSearch: true, ...TIMES }, (await createCluster()).url);
});
