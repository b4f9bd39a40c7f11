import { dropDeadConnections } from "./sending";
import type { Stream } from "./shared-stream";
import { API_PATH } from "./to-server";
import type { Api } from "./trpc";

/** Two of the server's pulses, and a little more. */
const SILENCE_MS = 4500;
const MOST_SILENCE_MS = 20_000;

export const openStream = (api: Api, onChange: () => void, onEnd: () => void): Stream =>
  api.events.watch.subscribe(undefined, { onData: onChange, onError: onEnd, onComplete: onEnd });

/** For a page with a clock on it. When the pulse stops, it connects afresh. */
export function openPulsingStream(api: Api, onChange: () => void, onEnd: () => void): Stream {
  let stream: Stream;
  let watchdog: ReturnType<typeof setTimeout>;
  let state: "open" | "reopening" | "closed";
  // Unsubscribing also ends the stream, and the caller need not hear of that.
  function end() {
    if (state === "open") onEnd();
  }

  function open(timeoutMs: number) {
    const listenFor = (milliseconds: number) => {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => void reopen(milliseconds), milliseconds);
    };
    function onData(event: string) {
      listenFor(SILENCE_MS);
      if (event === "changed") onChange();
    }
    state = "open";
    listenFor(timeoutMs);
    stream = api.events.watch.subscribe({ pulse: true }, { onData, onError: end, onComplete: end });
  }

  async function reopen(waitedMs: number) {
    state = "reopening";
    stream.unsubscribe();
    await dropDeadConnections(`${API_PATH}/system.time`);
    if (state !== "reopening") return;
    // If the network is still gone, this read is what makes the page say so.
    onChange();
    // Longer each time, so that a slow line gets through in the end.
    open(Math.min(1.5 * waitedMs, MOST_SILENCE_MS));
  }

  open(SILENCE_MS);
  return {
    unsubscribe() {
      state = "closed";
      clearTimeout(watchdog);
      stream.unsubscribe();
    },
  };
}
