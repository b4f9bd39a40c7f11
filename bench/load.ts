// 500 players, who arrive gently and then all at once, at a server that has just started.
import { createCluster } from "../scripts/postgres.js";
import { runBenchmark } from "./support/run";
import { playByTimetable } from "./support/timetable";

await runBenchmark(5, async () => {
  await playByTimetable({ players: 500, arrivalSeconds: 30, playSeconds: 120 }, (await createCluster()).url);
  await playByTimetable({ players: 500, arrivalSeconds: 5, playSeconds: 25 }, (await createCluster()).url);
});
