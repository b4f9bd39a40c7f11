// Each command's code is loaded only when it runs, so that none pays for another's word lists or readers.
import { Command, InvalidArgumentError } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import type { PlayOptions } from "./commands/play";
import type { ServeOptions } from "./commands/serve";
import { wholeNumber, withWordOptions, type WordOptions } from "./options";

function namedFile(path: string): string {
  if (path === "-") throw new InvalidArgumentError("Name a file: standard input carries your moves.");
  return path;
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
    .option("--words <file>", "play with this file's words", namedFile),
).action(async (options: PlayOptions) => (await import("./commands/play")).play(options));

withWordOptions(
  program
    .command("words")
    .description("print a file's words, and report how it was read")
    .argument("<file>", "a word file, or - for standard input"),
).action(async (file: string, options: WordOptions) =>
  (await import("./commands/words")).words(file, options),
);

program
  .command("serve")
  .description("serve the web app")
  .option("--host <address>", "where to listen (default: JOTTO_HOST, or 127.0.0.1)")
  .option("--port <n>", "the port (default: PORT, or 3000)", wholeNumber(1, 65535))
  .action(async (options: ServeOptions) => (await import("./commands/serve")).serve(options));
