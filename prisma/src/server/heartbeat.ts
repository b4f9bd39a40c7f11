// A frozen server keeps its connections open and says nothing, so queries would wait for ever. A limit on each query
// cannot tell that from slow work. A connection that only ever asks "SELECT 1" can.
import { Socket } from "node:net";
import pg from "pg";

const PAUSE_MS = 400;
const SILENCE_MS = 2000;

const timeoutError = () => Object.assign(new Error("PostgreSQL is not answering."), { code: "ETIMEDOUT" });

/** While the server is silent, every socket that `newSocket` has made or makes fails at once. */
export function startHeartbeat(config: pg.ClientConfig) {
  const probe = new pg.Pool({ ...config, max: 1, query_timeout: 10_000 }).on("error", () => undefined);
  const sockets = new Set<Socket>();
  // A distant server's first answer may be slow to come, and the start has its own time limit.
  let hasAnswered = false;
  let isSilent = false;
  let stopped = false;
  let next: NodeJS.Timeout | undefined;

  async function beat() {
    let ended = false;
    function destroySockets() {
      if (ended || !hasAnswered) return;
      isSilent = true;
      for (const socket of sockets) socket.destroy(timeoutError());
    }
    // If it is this process that was held up, the answer is read before the immediate runs.
    const limit = setTimeout(() => setImmediate(destroySockets), SILENCE_MS);
    const start = performance.now();
    const answered = await probe.query("SELECT 1").then(
      () => true,
      () => false,
    );
    ended = true;
    hasAnswered ||= answered;
    clearTimeout(limit);
    // A prompt refusal is no silence: queries then fail by themselves, and work as soon as the server is back.
    if (answered || performance.now() - start < SILENCE_MS) isSilent = false;
    if (!stopped) next = setTimeout(() => void beat(), PAUSE_MS).unref();
  }
  void beat();

  return {
    newSocket: (): Socket => {
      const socket = new Socket();
      sockets.add(socket.once("close", () => sockets.delete(socket)));
      // By then pg has begun to connect, and listens for the error.
      if (isSilent) setImmediate(() => socket.destroy(timeoutError()));
      return socket;
    },
    async stop() {
      stopped = true;
      clearTimeout(next);
      // Ending waits for an answer.
      if (!isSilent) await probe.end();
    },
  };
}
