// How `jotto backup` and `jotto user` reach the process that holds a folder: by a socket that only the
// folder's owner can open. A command is one line of JSON, and its answer is lines of JSON.
import { randomBytes } from "node:crypto";
import { mkdir, readdir, realpath, rm } from "node:fs/promises";
import type { Socket } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream/promises";
import { DatabaseError, reasonOf } from "../database-error";
import type { NamedChange } from "../operator";
import { callClaim, openClaim } from "./claim-socket";

type Command = "backup" | NamedChange;
type Part<Value> = { value: Value } | { refusal: string } | "done";

/** Ends when the socket does, however that comes about. */
function linesFrom(socket: Socket): AsyncIterable<string> {
  const lines = createInterface(socket).on("error", () => undefined);
  socket.on("error", () => undefined).on("close", () => lines.close());
  return lines;
}

async function* asParts(values: () => AsyncIterable<unknown>): AsyncGenerator<string> {
  const line = (part: Part<unknown>) => `${JSON.stringify(part)}\n`;
  try {
    for await (const value of values()) yield line({ value });
    yield line("done");
  } catch (error) {
    yield line({
      refusal: error instanceof DatabaseError ? error.message : `The database failed: ${reasonOf(error)}.`,
    });
  }
}

/** The caller holds the folder's lock. Gives the function that stops taking commands. */
export async function serveCommands(folder: string, execute: (command: Command) => AsyncIterable<unknown>) {
  const sockets = `${folder}.commands`;
  await rm(sockets, { recursive: true, force: true });
  await mkdir(sockets, { mode: 0o700 });
  async function answer(socket: Socket) {
    for await (const line of linesFrom(socket))
      return pipeline(
        asParts(() => execute(JSON.parse(line) as Command)),
        socket,
      );
  }
  const close = await openClaim(join(sockets, randomBytes(8).toString("hex")), (socket) => {
    answer(socket).catch(() => socket.destroy());
  });
  return () => close().then(() => rm(sockets, { recursive: true, force: true }));
}

/** Gives a command's answers, or null when no process that this user may command holds the folder. */
export async function sendCommand<Value>(
  folder: string,
  command: Command,
): Promise<AsyncIterable<Value> | null> {
  let socket: Socket;
  try {
    const sockets = `${await realpath(folder)}.commands`;
    socket = await callClaim(join(sockets, (await readdir(sockets))[0] ?? "none"));
  } catch {
    return null;
  }
  // Nothing is sent until the answers are wanted, and a caller that never wants them may still exit.
  socket.unref();
  return (async function* () {
    try {
      socket.ref().write(`${JSON.stringify(command)}\n`);
      for await (const line of linesFrom(socket)) {
        const part = JSON.parse(line) as Part<Value>;
        if (part === "done") return;
        if ("refusal" in part) throw new DatabaseError(part.refusal);
        yield part.value;
      }
      throw new DatabaseError("The server stopped before it had answered: try again.");
    } finally {
      socket.destroy();
    }
  })();
}
