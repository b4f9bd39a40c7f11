// What every root command needs first. It runs before anything is installed, so it uses Node alone.
import { spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

process.env.PATH = join(ROOT, "node_modules", ".bin") + delimiter + process.env.PATH;
process.env.NEXT_TELEMETRY_DISABLED = "1";
process.env.TURBO_TELEMETRY_DISABLED = "1";
process.env.CHECKPOINT_DISABLE = "1";

export function stop(message) {
  console.error(message);
  process.exit(1);
}

/** Runs a command at the root, and ends this process if it fails. */
export function run(command, args, options = {}) {
  const shell = process.platform === "win32";
  const result = spawnSync(command, args, { cwd: ROOT, stdio: "inherit", shell, ...options });
  if (result.status === 0) return;
  for (const output of [result.stdout, result.stderr]) if (output) process.stderr.write(output);
  stop(`“${[command, ...args].join(" ")}” failed${result.error ? `: ${result.error.message}` : "."}`);
}

/** Runs a command beside others, and prints all its output at its end. Rejects if it fails. */
export async function runQuietly(command, args) {
  const child = spawn(command, args, { cwd: ROOT, shell: process.platform === "win32" });
  let output = "";
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding("utf8").on("data", (text) => (output += text));
  const [status] = await once(child, "close").catch((error) => [error.message]);
  console.log(`${output}“${[command, ...args].join(" ")}” ${status === 0 ? "passed" : `failed: ${status}`}.`);
  if (status !== 0) throw new Error(`${command} failed.`);
}

/** Installs the dependencies, unless this very lockfile is installed already. */
export function install() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major >= 24))
    stop(
      `Jotto needs Node 20 from 20.19, 22 from 22.12, or 24 or later, and this is ${process.versions.node}.`,
    );

  const stamp = join(ROOT, "node_modules", ".installed-lockfile");
  const lockfile = createHash("sha256")
    .update(readFileSync(join(ROOT, "pnpm-lock.yaml")))
    .digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === lockfile) return;

  console.error("Installing dependencies…");
  const { packageManager } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const flags = [
    "--frozen-lockfile",
    "--ignore-scripts",
    "--prod=false",
    "--config.confirmModulesPurge=false",
  ];
  // Standard output is kept for the command's own results.
  run("npx", ["--yes", packageManager, "install", ...flags], { stdio: ["ignore", 2, 2] });
  writeFileSync(stamp, lockfile);
}

/** Runs turbo tasks, which skip what is up to date. Silent unless one fails. */
export function turbo(...args) {
  run("turbo", ["run", ...args, "--output-logs=errors-only"], { stdio: ["ignore", "pipe", "pipe"] });
}

/** Builds these packages, with a notice since that can be slow. */
export function buildWithNotice(...packages) {
  console.error("Building what has changed. The first time takes a minute…");
  turbo("build", ...packages.map((name) => `--filter=${name}`));
}

/** A checkout keeps its data beside the code. */
export function defaultToLocalData() {
  process.env.JOTTO_DATA_DIR ||= join(ROOT, ".data");
}

/** npm runs a script through a shell that does not pass SIGTERM on, and would leave the server behind. */
export function stopWithParent() {
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, "SIGTERM");
  }, 250).unref();
}
