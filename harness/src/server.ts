import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { freePort } from "../../scripts/free-port.js";

const MAIN = fileURLToPath(new URL("../../apps/web/dist/main.js", import.meta.url));

/** The production build on loopback. Its scratch data folder outlives a restart, but not this process. */
export class Server {
  readonly folder = mkdtempSync(join(tmpdir(), "jotto-server-"));
  port?: number;
  child?: ChildProcess;
  /** The standard output of the latest start. */
  log = "";

  readonly #discard = () => {
    process.off("exit", this.#discard);
    this.child?.kill("SIGKILL");
    rmSync(this.folder, { recursive: true, force: true });
  };

  constructor() {
    process.on("exit", this.#discard);
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  /** A start that fails is rejected with what the server said. */
  async start(settings: Record<string, string | undefined> = {}): Promise<this> {
    this.port ??= await freePort();
    const env = { NODE_ENV: "production", PORT: `${this.port}`, JOTTO_DATA_DIR: this.folder, ...settings };
    const child = (this.child = spawn(process.execPath, [MAIN], { env }));
    let complaints = "";
    this.log = "";
    await new Promise<void>((resolve, reject) => {
      child.stderr.on("data", (text) => (complaints += String(text)));
      child.stdout.on("data", (text) => {
        this.log += String(text);
        if (String(text).includes("is ready")) resolve();
      });
      child.on("close", () => reject(new Error(complaints.trim())));
    });
    return this;
  }

  /** Gives the exit code, which is null when the signal ended the process. */
  async stop(signal: NodeJS.Signals = "SIGKILL"): Promise<number | null | undefined> {
    if (this.child?.kill(signal)) await once(this.child, "exit");
    return this.child?.exitCode;
  }

  async remove(): Promise<void> {
    await this.stop();
    this.#discard();
  }
}
