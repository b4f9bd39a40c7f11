import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { relay } from "../terminal/output";

/** A line from the bot, or why none came. */
export type BotOutput = { line: string } | { fault: string };

export interface Bot {
  write(line: string): void;
  read(): Promise<BotOutput>;
  /** Ends the bot's input and lets it finish. Gives a remark if it did not end well. */
  finish(): Promise<string | null>;
  /** Ends the bot and whatever it started, and removes its word file. */
  stop(): Promise<void>;
}

const SILENCE_MS = 10_000;
const EXIT_MS = 2_000;
const LONGEST_LINE = 1_000;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
const WINDOWS = process.platform === "win32";
const SHELL_CODES: Record<number, string> = {
  126: ": the command could not be run",
  127: ": the command was not found",
};

async function withTimeout<T>(ms: number, work: Promise<T>, otherwise: T): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<T>((resolve) => (timer = setTimeout(resolve, ms, otherwise)));
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

function killGroup(pid: number): void {
  try {
    if (WINDOWS) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
    else process.kill(-pid, "SIGKILL");
  } catch {
    // Nothing was left to end.
  }
}

/** Runs `cleanUp` however Jotto ends, until the function returned is called. */
function beforeEnding(cleanUp: () => void): () => void {
  function cancel() {
    process.off("exit", cleanUp);
    for (const signal of SIGNALS) process.off(signal, exitOnSignal);
  }
  function exitOnSignal(signal: NodeJS.Signals) {
    cleanUp();
    cancel();
    process.kill(process.pid, signal);
  }
  process.on("exit", cleanUp);
  for (const signal of SIGNALS) process.on(signal, exitOnSignal);
  return cancel;
}

/** Starts `command` in the shell, with `words` in the file that JOTTO_WORDS names. */
export function startBot(command: string, words: readonly string[]): Bot {
  const folder = mkdtempSync(join(tmpdir(), "jotto-bot-"));
  const env = { ...process.env, JOTTO_WORDS: join(folder, "words.txt") };
  // Sorted, since the list's own order would tell which words are common.
  writeFileSync(env.JOTTO_WORDS, `${words.toSorted().join("\n")}\n`);

  // In a process group of its own, the shell can be ended together with its children.
  const child = spawn(command, { shell: true, detached: !WINDOWS, env });
  let pid = child.pid;
  function kill() {
    if (pid !== undefined) killGroup(pid);
    pid = undefined;
  }
  function cleanUp() {
    kill();
    rmSync(folder, { recursive: true, force: true });
  }
  const cancelCleanUp = beforeEnding(cleanUp);

  // A child that outlives the shell would hold the pipes open.
  child.on("exit", kill);
  const ended = new Promise<string>((resolve) => {
    child.on("error", (error) => resolve(`could not be started: ${error.message}`));
    child.on("close", (code, signal) =>
      resolve(
        code === null ? `was ended by ${signal}` : `exited with code ${code}${SHELL_CODES[code] ?? ""}`,
      ),
    );
  });
  // Writing to a bot that has gone fails, and the next read says why.
  child.stdin.on("error", () => {});
  child.stderr.setEncoding("utf8").on("data", relay);

  const reader = createInterface({ input: child.stdout, crlfDelay: Infinity });
  const lines = reader[Symbol.asyncIterator]();
  // readline would keep a line without end until memory ran out.
  let unterminatedBytes = 0;
  child.stdout.on("data", (chunk: Buffer) => {
    const lineEnd = chunk.lastIndexOf("\n");
    unterminatedBytes = lineEnd < 0 ? unterminatedBytes + chunk.length : chunk.length - lineEnd - 1;
    if (unterminatedBytes > LONGEST_LINE) reader.close();
  });

  async function nextLine(): Promise<BotOutput> {
    const next = await lines.next();
    if (!next.done) return { line: next.value };
    if (unterminatedBytes > LONGEST_LINE)
      return { fault: `wrote over ${LONGEST_LINE} bytes without ending the line` };
    return { fault: await withTimeout(EXIT_MS, ended, "closed its output") };
  }

  return {
    write: (line) => void child.stdin.write(`${line}\n`),
    read: () =>
      withTimeout(SILENCE_MS, nextLine(), {
        fault: `was silent for ${SILENCE_MS / 1000} seconds: it must end each guess with a newline, and flush its output`,
      }),
    async finish() {
      reader.close();
      child.stdout.resume();
      child.stdin.end();
      const ending = await withTimeout(EXIT_MS, ended, "kept running, and was stopped");
      return child.exitCode === 0 ? null : ending;
    },
    async stop() {
      cleanUp();
      cancelCleanUp();
      reader.close();
      child.stdout.destroy();
      // Its last words on standard error belong before Jotto's own.
      await withTimeout(EXIT_MS, ended, "");
      child.stdin.destroy();
      child.stderr.destroy();
    },
  };
}
