// Each command's code is loaded only when it runs, so that none pays for another's word lists or readers.
import { EFFORTS, MAX_BANK_LENGTH, STRATEGIES } from "@jotto/engine";
import { Command, InvalidArgumentError, Option } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import type { PlayOptions } from "./commands/play";
import type { ServeOptions } from "./commands/serve";
import type { SolveOptions } from "./commands/solve";
import { languageOption, wholeNumber, withWordOptions, type WordOptions } from "./options";

function namedFile(path: string): string {
  if (path === "-") throw new InvalidArgumentError("Name a file: standard input carries your moves.");
  return path;
}

function shellCommand(text: string): string {
  if (text.trim() === "") throw new InvalidArgumentError('Give a command, such as "python3 bot.py".');
  return text;
}

export const program = new Command("jotto")
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError("Add --help to see the usage.")
  .exitOverride();

withWordOptions(
  program
    .command("play")
    .description("play in the terminal, with no server")
    .option("--words <file>", "play with this file's words", namedFile)
    .addOption(languageOption()),
).action(async (options: PlayOptions) => (await import("./commands/play")).play(options));

withWordOptions(
  program
    .command("words")
    .description("print a file's words, and report how it was read")
    .argument("<file>", "a word file, or - for standard input"),
  MAX_BANK_LENGTH,
).action(async (file: string, options: WordOptions) =>
  (await import("./commands/words")).words(file, options),
);

withWordOptions(
  program
    .command("solve")
    .description("let the computer play against every word, and print the figures")
    .option("--words <file>", "a word file, or - for standard input (default: the built-in words)")
    .addOption(languageOption())
    .addOption(new Option("--strategy <name>", "how to guess").choices(STRATEGIES).default("smart"))
    .addOption(
      new Option("--bot <command>", "judge your own program, which finds the words in the file $JOTTO_WORDS")
        .argParser(shellCommand)
        .conflicts("strategy"),
    )
    .addOption(new Option("--effort <level>", "how hard smart searches").choices(EFFORTS).default("live"))
    .option("--seed <n>", "the seed of every game", wholeNumber(0, 2 ** 32 - 1), 1)
    .option("--games", "print each game's guesses instead of the figures"),
).action(async (options: SolveOptions) => (await import("./commands/solve")).solve(options));

program
  .command("serve")
  .description("serve the web app")
  .option("--host <address>", "where to listen (default: JOTTO_HOST, or 127.0.0.1)")
  .option("--port <n>", "the port (default: PORT, or 3000)", wholeNumber(1, 65535))
  .action(async (options: ServeOptions) => (await import("./commands/serve")).serve(options));

program
  .command("backup")
  .description("save the whole database to a new file")
  .argument("<file>", "the file to make")
  .action(async (file: string) => (await import("./commands/backup")).backup(file));

program
  .command("restore")
  .description("load a backup into an empty database")
  .argument("<file>", "a file made by jotto backup")
  .action(async (file: string) => (await import("./commands/backup")).restore(file));

const user = program.command("user").description("look after an account");

for (const [change, description] of [
  ["recovery-code", "print a new recovery code, with which the player sets a new password"],
  ["hide", "take a player off the boards, until you show them again"],
  ["show", "put a player back on the boards"],
  ["ban", "sign a player out, hide them, and refuse their sign-ins"],
  ["unban", "let a banned player back in"],
  ["admin", "give an account the page /admin"],
  ["unadmin", "take the page /admin from an account"],
] as const) {
  user
    .command(`${change} <name>`)
    .description(description)
    .action(async (name: string) => (await import("./commands/user")).user(name, change));
}
