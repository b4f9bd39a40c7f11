import { createServer } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { stopOnSignal } from "./shutdown";

test("a stop that fails exits with 1", async () => {
  onTestFinished(() => void vi.useRealTimers().restoreAllMocks());
  vi.useFakeTimers({ toFake: ["setTimeout", "setInterval"] });
  const on = vi.spyOn(process, "on").mockReturnThis();
  const exitCode = new Promise((resolve) => vi.spyOn(process, "exit").mockImplementation(resolve));
  const runtime = {
    events: { close() {} },
    log: { error() {} },
    close: () => Promise.reject(new Error("No.")),
  };
  stopOnSignal(createServer(), runtime, async () => {});
  on.mock.calls.find(([signal]) => signal === "SIGTERM")[1]();
  expect(await exitCode).toBe(1);
});
