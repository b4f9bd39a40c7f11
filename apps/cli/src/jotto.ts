#!/usr/bin/env node
import { CommanderError } from "commander";
import { program } from "./program";
import { Failure, tell } from "./terminal/output";

const FAILED = 1;
const MISUSED = 2;

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` leaves when it has enough.
  if (error.code === "EPIPE") process.exit();
  tell(`The output could not be written: ${error.message}.`);
  process.exit(FAILED);
});
// A report that nobody reads is no reason to drop the results.
process.stderr.on("error", () => {});

// process.exit() here would cut short what a pipe has not yet taken.
try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : MISUSED;
  } else if (error instanceof Failure) {
    tell(error.message, ...error.details);
    process.exitCode = FAILED;
  } else throw error;
}
