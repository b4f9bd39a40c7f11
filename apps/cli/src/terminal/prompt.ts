import { createInterface } from "node:readline";
import { say } from "./output";

export interface Prompt {
  /** The next line, trimmed, or null at the end of the input. */
  ask(question: string): Promise<string | null>;
  close(): void;
}

export function openPrompt(): Prompt {
  const { stdin, stdout } = process;
  const reader = createInterface({ input: stdin, output: stdout, terminal: stdin.isTTY && stdout.isTTY });
  // Unlike question(), the iterator keeps lines that arrive before they are asked for.
  const lines = reader[Symbol.asyncIterator]();
  let closed = false;
  reader.on("close", () => (closed = true));
  reader.on("SIGINT", () => {
    // Give the terminal back, then die of the signal, as a shell expects.
    reader.close();
    say("");
    process.kill(process.pid, "SIGINT");
  });

  return {
    async ask(question) {
      if (closed) stdout.write(question);
      else {
        reader.setPrompt(question);
        reader.prompt();
      }
      const next = await lines.next();
      const line = next.done ? null : next.value.trim();
      // Nothing echoes piped lines, or ends the last prompt's line.
      if (line === null || !stdin.isTTY) say(line ?? "");
      return line;
    },
    close: () => reader.close(),
  };
}
