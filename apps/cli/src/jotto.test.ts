// Runs the built command, so build it first.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, describe, expect, it } from "vitest";
import manifest from "../../../package.json" with { type: "json" };

const COMMAND = fileURLToPath(new URL("../dist/jotto.js", import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), "jotto-cli-"));
afterAll(() => rmSync(cwd, { recursive: true }));

const jotto = (args: string[], input: string | Buffer = "") =>
  spawnSync(process.execPath, [COMMAND, ...args], { cwd, input, encoding: "utf8" });

function file(name: string, content: string | Buffer) {
  writeFileSync(join(cwd, name), content);
  return name;
}

const letters = (index: number) =>
  [0, 1, 2, 3, 4].map((place) => String.fromCharCode(97 + (Math.floor(index / 26 ** place) % 26))).join("");
const MANY = `${Array.from({ length: 60_000 }, (_, index) => letters(index)).join("\n")}\n`;

describe("jotto", () => {
  it("prints its version and its help", () => {
    expect(jotto(["--version"])).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
    expect(jotto(["--help"])).toMatchObject({ status: 0, stdout: expect.stringContaining("play") });
  });

  it.each([
    "",
    "dance",
    "words",
    "words a --length 16",
    "play --length 9",
    "words a --locale !",
    "play --words -",
    "serve --port 0",
    "solve --strategy psychic",
    "solve --effort some",
    "solve --seed 1.5",
  ])("exits with 2 for “%s”", (line) =>
    expect(jotto(line.split(" ").filter(Boolean))).toMatchObject({ status: 2, stdout: "" }),
  );
});

describe("jotto words", () => {
  it("prints words as long as a word bank's", () => {
    expect(jotto(["words", "-", "--length", "15"], "cat\nextraordinarily\n").stdout).toBe(
      "extraordinarily\n",
    );
  });

  it("prints distinct words of one length, and reports apart", () => {
    const list = file("list.txt", "Fruit\nghost\nFRUIT\ncafé\n");
    const { status, stdout, stderr } = jotto(["words", list]);
    expect({ status, stdout }).toEqual({ status: 0, stdout: "fruit\nghost\n" });
    expect(stderr).toContain("Kept 3 words");
    expect(jotto(["words", list, "--length", "4", "--ignore-accents"]).stdout).toBe("cafe\n");
    expect(jotto(["words", list, "--length", "8"])).toMatchObject({ status: 1, stdout: "" });
  });

  it("follows --encoding and --locale", () => {
    const greek = Buffer.from([0xe1, 0xe2, 0xe3, 0xe4, 0xe5]);
    expect(jotto(["words", "-", "--encoding", "windows-1253"], greek).stdout).toBe("αβγδε\n");
    expect(jotto(["words", "-", "--locale", "tr"], "KAPAI\n").stdout).toBe("kapaı\n");
  });

  it("names the flag that settles a doubt", () => {
    const table = file("pairs.csv", "english,spanish\nhorse,perro\nwater,playa\nhouse,libro\n");
    expect(jotto(["words", table]).stderr).toMatch(/In doubt: .*\n {2}--column /);
  });

  it("says in one sentence why a file cannot be read", () => {
    truncateSync(join(cwd, file("huge.txt", "")), 11e6);
    const refusal = (pattern: RegExp) => ({ status: 1, stdout: "", stderr: expect.stringMatching(pattern) });
    expect(jotto(["words", "absent.txt"])).toMatchObject(refusal(/^There is no file at .*\n$/));
    expect(jotto(["words", "."])).toMatchObject(refusal(/^.* is a folder.*\n$/));
    expect(jotto(["words", "huge.txt"])).toMatchObject(refusal(/^.* is over 10 MB.*\n$/));
    expect(jotto(["words", "-"], Buffer.alloc(11e6))).toMatchObject(refusal(/^.* is over 10 MB.*\n$/));
  });

  it("never prints a control character", () => {
    const { stdout, stderr } = jotto(["words", "-"], `${MANY.slice(0, 600)}ab\u001b[2Jc\nde\u009bf\u202e\n`);
    expect(stderr).toContain("Left out");
    expect((stdout + stderr).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
  });

  it("writes a long list whole, and stops quietly when its reader leaves", async () => {
    const list = file("many.txt", MANY);
    expect(jotto(["words", list]).stdout).toHaveLength(MANY.length);

    const child = spawn(process.execPath, [COMMAND, "words", list], { cwd });
    child.stdout.destroy();
    const [report, [status]] = await Promise.all([child.stderr.toArray(), once(child, "close")]);
    expect(status).toBe(0);
    expect(report.join("")).not.toContain("EPIPE");
  });
});

describe("jotto play", () => {
  const play = (moves: string) =>
    jotto(["play", "--words", file("one.txt", "steal\n")], `${moves.replaceAll(" ", "\n")}\n`);

  it("plays game after game in both modes", () => {
    const { status, stdout } = play("1 hard zzzzz slate STEAL 2 smart 9 y 2 random 0 1 1 /giveup q");
    expect(status).toBe(0);
    for (const text of [
      "“zzzzz” is not in the word list.",
      "slate  5 jots: the right letters, the wrong word",
      "9 guesses left",
      "You found “steal” in 2 guesses!",
      "Reply with 0 to 5",
      "I found “steal” in 1 guess.",
      "I am stumped",
      "You gave up. My word was “steal”.",
    ])
      expect(stdout).toContain(text);
  });

  it.each(["", "1\n", "1\n2\n", "2\n/quit\n"])("leaves quietly after %j", (input) => {
    const left = { status: 0, stderr: "", stdout: expect.stringMatching(/Goodbye.\n$/) };
    expect(jotto(["play", "--length", "4"], input)).toMatchObject(left);
  });
});

describe("jotto solve", () => {
  const words = ["steal", "slate", "least", "fruit", "ghost", "radii"];
  const solve = (...flags: string[]) => jotto(["solve", "--words", "-", ...flags], words.join("\n"));

  it.each(["random", "smart"])("prints a game for each word with %s", (strategy) => {
    const games = solve("--strategy", strategy, "--games").stdout.trim().split("\n");
    expect(games.map((game) => game.split(" ").at(-1)).sort()).toEqual(words.toSorted());
  });

  it("prints the figures, and no progress into a pipe", () => {
    const { status, stdout, stderr } = solve("--effort", "max");
    expect(status).toBe(0);
    expect(stdout).toMatch(/6 words: mean \d\.\d{3} guesses, worst \d[^]*█[^]*Hardest words/);
    expect(stderr).not.toContain("%");
  });

  it("uses another language's words on request", () => {
    expect(jotto(["solve", "--language", "es", "--length", "3", "--games"]).stdout).toMatch(/ año$/m);
    // “Küche” comes last, since it may be the secret.
    const played = jotto(["play", "--language", "de"], "1\neasy\nwhose\nKüche\n").stdout;
    expect(played).toMatch(/“whose” is not in the word list/);
    expect(played).not.toMatch(/“küche” is not/);
    expect(jotto(["play", "--language", "xx"]).status).toBe(2);
  });

  it("uses the built-in words by default", () => {
    expect(jotto(["solve", "--length", "3", "--strategy", "random"]).stdout).toContain("common words: mean");
  });
});
