import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

/**
 * Runs `code` in another process, with imports relative to src/, and returns once it has run.
 * The process then stays alive with its event loop blocked, until it is killed or the test ends.
 */
export async function startRival(
  code: string,
): Promise<{ pid: number | undefined; kill: () => Promise<void> }> {
  const script = `${code};
    (await import("node:fs")).writeSync(1, "ready\\n");
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300_000);`;
  const child = spawn(process.execPath, ["--import", "tsx", "--input-type=module", "--eval", script], {
    cwd: fileURLToPath(new URL("..", import.meta.url)),
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  async function kill() {
    child.kill("SIGKILL");
    await exited;
  }
  onTestFinished(kill);

  for await (const line of createInterface(child.stdout))
    if (line === "ready") return { pid: child.pid, kill };
  throw new Error("The rival process ended before it was ready.");
}
