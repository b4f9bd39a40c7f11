import { readFileSync } from "node:fs";
import type { Server } from "@jotto/harness";

/** The most memory that the server has held, which only Linux tells. */
export function peakMemoryOf({ child }: Server): string {
  if (process.platform !== "linux") return "not measured";
  const [, kilobytes] = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${child?.pid}/status`, "utf8")) ?? [];
  return `${Math.round(Number(kilobytes) / 1024)} MB`;
}
