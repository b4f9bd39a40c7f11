// Runs the built command, so build it first.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type AddressInfo, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, describe, expect, it, vi } from "vitest";
import { startBot } from "./process";

const COMMAND = fileURLToPath(new URL("../../dist/jotto.js", import.meta.url));
const MANUAL = readFileSync(new URL("../../../../docs/bots.md", import.meta.url), "utf8");
const EXAMPLE = /```js\n([^]*?)```/.exec(MANUAL)?.[1] ?? "";
const WORDS = ["steal", "slate", "least", "fruit", "ghost", "radii", "crème"];

const cwd = mkdtempSync(join(tmpdir(), "jotto-cli-"));
afterAll(() => rmSync(cwd, { recursive: true }));
writeFileSync(join(cwd, "words.txt"), WORDS.join("\n"));

function commandFor(source: string): string {
  writeFileSync(join(cwd, "bot.mjs"), source);
  return `"${process.execPath}" "${join(cwd, "bot.mjs")}"`;
}
const solveWith = (bot: string) => [COMMAND, "solve", "--words", "words.txt", "--bot", bot];
const run = (bot: string, ...flags: string[]) =>
  spawnSync(process.execPath, [...solveWith(bot), ...flags], { cwd, encoding: "utf8" });
const judge = (source: string, ...flags: string[]) => run(commandFor(source), ...flags);

const STAY = "setInterval(() => {}, 1000);";
/** Tries every word in turn, and repeats what it hears on standard error. */
const PLODDER = `
  import { createInterface } from "node:readline";
  const words = ${JSON.stringify(WORDS)};
  let next = 0;
  for await (const line of createInterface({ input: process.stdin })) {
    console.error(line);
    if (line === "correct") next = 0;
    else process.stdout.write(" " + words[next++].toUpperCase() + "\\r\\n");
  }`;

describe("jotto solve --bot", () => {
  it("plays the manual's bot against every word", () => {
    const { status, stdout } = judge(EXAMPLE, "--games");
    expect(status).toBe(0);
    expect(stdout.match(/\S+$/gm)).toEqual(WORDS);
  });

  it("takes capitals and CRLF, and prints the figures beside both strategies", () => {
    const { stdout, stderr } = judge(PLODDER);
    expect(stderr).toContain("new\n5\n5\ncorrect\n");
    expect(stdout).toMatch(/bot +random +smart\n +mean +4\.000 .*\n +worst +7 /);
    expect(stdout).toMatch(/lost most to smart\n {2}ghost in 5, against 1\n[^]*crème in 7, against 3\n/);
  });

  it("orders the secrets by the seed", () => {
    const heard = (seed: string) => judge(PLODDER, "--games", "--seed", seed).stderr;
    expect(heard("1")).toBe(heard("1"));
    expect(heard("1")).not.toBe(heard("2"));
  });

  it.each([
    [
      'console.log("fruit\\nzzzzz")',
      /“zzzzz”, which is not in the word list[^]*jotto: new\n {2}bot: {3}fruit/,
    ],
    ['console.log("a\\x1b[2J"); console.error("b\\x1b[2J")', /guessed “a\\u001b\[2J”/],
    ['console.error("b\\x1b[2J")', /b\\u001b\[2J\nThe bot exited with code 0/],
    ["console.log()", /an empty line/],
    ['throw new Error("oops")', /oops[^]*exited with code 1/],
    ['process.stdout.write("fruit\\n".repeat(1e6));', /made 100 guesses[^]*181 lines/],
    [`process.stdout.write("a".repeat(1e6)); ${STAY}`, /without ending the line/],
  ])("stops at %s", (source, message) =>
    expect(judge(source)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringMatching(message) }),
  );

  it("says that a command does not exist", () =>
    expect(run("./absent").stderr).toContain("the command was not found"));

  it("refuses an empty command, and --strategy", () => {
    expect(run(" ").status).toBe(2);
    expect(judge(EXAMPLE, "--strategy", "random").status).toBe(2);
  });

  it("keeps the games of a bot that never exits", () => {
    const { status, stdout, stderr } = judge(EXAMPLE + STAY, "--games");
    expect({ status, secrets: stdout.match(/\S+$/gm) }).toEqual({ status: 0, secrets: WORDS });
    expect(stderr).toContain("kept running, and was stopped");
  });

  it("leaves no process or file after Ctrl-C", async () => {
    // The bot holds a connection, which closes only when it dies.
    const server = createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    const { port } = server.address() as AddressInfo;
    const bot = `(await import("node:net")).connect(${port}, "127.0.0.1").write(process.env.JOTTO_WORDS);`;
    const child = spawn(process.execPath, solveWith(commandFor(bot + STAY)), { cwd });
    const [socket] = (await once(server, "connection")) as [Socket];
    const wordFile = String(await once(socket, "data"));
    expect(existsSync(wordFile)).toBe(true);

    child.kill("SIGINT");
    const [ending] = await Promise.all([once(child, "close"), once(socket, "close")]);
    server.close();
    expect(ending).toEqual([null, "SIGINT"]);
    expect(existsSync(wordFile)).toBe(false);
  });

  it("gives up on a silent bot", async () => {
    const bot = startBot(commandFor(STAY), WORDS);
    vi.useFakeTimers();
    const heard = bot.read();
    vi.advanceTimersByTime(10_000);
    vi.useRealTimers();
    expect(await heard.finally(() => bot.stop())).toEqual({
      fault: expect.stringContaining("silent for 10"),
    });
  });
});
