import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { freePort } from "../../scripts/postgres.js";

const MAIN = fileURLToPath(new URL("../../apps/web/dist/main.js", import.meta.url));

/** The production build on loopback, without rate limits, and with no URL on the embedded database. It ends when this process exits. */
export async function startServer(databaseUrl?: string): Promise<{ url: string; pid?: number }> {
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), "jotto-bench-"));
  const env = {
    NODE_ENV: "production",
    PORT: String(port),
    DATABASE_URL: databaseUrl,
    JOTTO_DATA_DIR: folder,
    JOTTO_RATE_LIMITS: "off",
  };
  const child = spawn(process.execPath, [MAIN], { env, stdio: ["ignore", "pipe", "inherit"] });
  // First, or it would report the loss of its database.
  process.prependListener("exit", () => {
    child.kill("SIGKILL");
    rmSync(folder, { recursive: true, force: true });
  });

  const ready = await Promise.race([
    new Promise((resolve) =>
      child.stdout.on("data", (text) => String(text).includes("is ready") && resolve(true)),
    ),
    once(child, "exit").then(() => false),
  ]);
  if (!ready) throw new Error("The server ended before it was ready.");
  return { url: `http://127.0.0.1:${port}`, pid: child.pid };
}
