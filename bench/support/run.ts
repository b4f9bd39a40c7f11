import { cpus, loadavg } from "node:os";
import { NoPostgresError } from "../../scripts/postgres.js";

function fail(reason: unknown): never {
  console.error(reason);
  process.exit(1);
}

/** Every way out goes through `process.exit`, on which clusters and servers remove themselves. */
export async function runBenchmark(minutes: number, benchmark: () => Promise<void>): Promise<never> {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => fail("Stopped."));
  setTimeout(() => fail(`Stopped after ${minutes} minutes.`), minutes * 60_000);
  console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.versions.node}`);
  await benchmark().catch((error: unknown) => fail(error instanceof NoPostgresError ? error.message : error));
  console.log(`Load average over the last minute: ${loadavg()[0]?.toFixed(1)}`);
  process.exit(0);
}
