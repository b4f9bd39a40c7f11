import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from "prom-client";
import type { Events } from "./events";
import type { ThreadedSolver } from "./solver";

/** This process's figures, in Prometheus's terms. Node's own metrics cost a little to collect, so they are optional. */
export function openMetrics(
  { solver, events }: { solver: ThreadedSolver; events: Events },
  withProcessMetrics: boolean,
) {
  const registry = new Registry();
  const registers = [registry];
  if (withProcessMetrics) collectDefaultMetrics({ register: registry });
  new Gauge({
    name: "jotto_solver_tasks",
    help: "Searches that are running or waiting",
    labelNames: ["lane"],
    registers,
    collect() {
      for (const [lane, { taken }] of Object.entries(solver.lanes)) this.set({ lane }, taken);
    },
  });
  new Gauge({
    name: "jotto_streams",
    help: "Open event streams",
    registers,
    collect() {
      this.set(events.streams);
    },
  });
  return {
    registry,
    requests: new Histogram({
      name: "jotto_request_seconds",
      help: "Calls of each procedure, and the time that they took",
      labelNames: ["procedure", "outcome"],
      buckets: [0.005, 0.025, 0.1, 0.25, 1, 5],
      registers,
    }),
    games: new Counter({
      name: "jotto_games_started_total",
      help: "Games started",
      labelNames: ["kind"],
      registers,
    }),
  };
}

export type Metrics = ReturnType<typeof openMetrics>;
