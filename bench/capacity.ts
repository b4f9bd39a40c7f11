// As many players as each database is meant to carry.
import { createCluster } from "../scripts/postgres.js";
import { runBenchmark } from "./support/run";
import { playByTimetable } from "./support/timetable";

const TIMES = { arrivalSeconds: 30, playSeconds: 30 };

await runBenchmark(8, async () => {
  await playByTimetable({ players: 1200, ...TIMES });
  await playByTimetable({ players: 1800, ...TIMES }, (await createCluster()).url);
  await playByTimetable({ players: 500, smartEvery: 1, ...TIMES });
  await playByTimetable({ players: 500, smartEvery: 1, ...TIMES }, (await createCluster()).url);
});
