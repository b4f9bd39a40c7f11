import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const MAIN = fileURLToPath(new URL("../../apps/web/dist/main.js", import.meta.url));

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** The production build on loopback, with a scratch database that outlives a restart. */
export class Server {
  folder = mkdtempSync(join(tmpdir(), "jotto-e2e-"));

  async start(settings = {}) {
    this.port ??= await freePort();
    this.url = `http://127.0.0.1:${this.port}`;
    const env = { NODE_ENV: "production", PORT: this.port, JOTTO_DATA_DIR: this.folder, ...settings };
    const child = (this.child = spawn(process.execPath, [MAIN], { env }));
    let output = "";
    this.log = "";
    child.stdout.on("data", (text) => (this.log += text));
    await new Promise((resolve, reject) => {
      child.stderr.on("data", (text) => (output += text));
      child.stdout.on("data", (text) => String(text).includes("is ready") && resolve());
      child.on("close", () => reject(new Error(output.trim())));
    });
    return this;
  }

  /** Gives the exit code, which is null when the signal ended the process. */
  async stop(signal = "SIGKILL") {
    if (this.child?.kill(signal)) await once(this.child, "exit");
    return this.child?.exitCode;
  }

  async remove() {
    await this.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
