// Plain HTTP gives a browser six connections to a site, so its tabs share one event stream. The newest tab
// holds it, and passes its events on. Web locks would choose that tab for us, but they need HTTPS.

const HEARTBEAT_MS = 2000;
/** A tab that is silent for this long has crashed or been frozen. */
const SILENCE_MS = 7000;

/** Puts a page with a clock ahead of any newer one, since only its stream has a pulse. */
const HEAD_START = 1e13;

type Message = { type: "holding"; since: number } | { type: "changed" | "leaving" };

export type Stream = { unsubscribe(): void };

/** `onEnd` says that the stream ended by itself. */
type Open = (onChange: () => void, onEnd: () => void) => Stream;

/** Calls `onChange` for each event, until the function that it gives is called. */
export function shareStream(open: Open, onChange: () => void, isUrgent: boolean): () => void {
  const channel = new BroadcastChannel("jotto events");
  const tell = (message: Message) => channel.postMessage(message);
  let held: { since: number; stream: Stream } | null = null;
  let heardAt = 0;

  function letGo() {
    held?.stream.unsubscribe();
    held = null;
  }

  function hold() {
    const passOn = () => {
      tell({ type: "changed" });
      onChange();
    };
    letGo();
    heardAt = 0;
    // The fraction settles a tie.
    const since = Date.now() + Math.random() + (isUrgent ? HEAD_START : 0);
    held = { since, stream: open(passOn, letGo) };
    tell({ type: "holding", since: held.since });
  }

  function leave() {
    if (held) tell({ type: "leaving" });
    letGo();
  }

  channel.onmessage = ({ data }: MessageEvent<Message>) => {
    heardAt = Date.now();
    if (data.type === "changed") onChange();
    else if (data.type === "leaving" && !held) hold();
    else if (data.type === "holding" && held && data.since > held.since) letGo();
  };
  const heartbeat = setInterval(() => {
    if (held) tell({ type: "holding", since: held.since });
    else if (Date.now() - heardAt > SILENCE_MS) hold();
  }, HEARTBEAT_MS);
  addEventListener("pagehide", leave);
  // A stream begins with an event and is opened with today's cookies, so a new tab misses nothing.
  hold();

  return () => {
    leave();
    clearInterval(heartbeat);
    removeEventListener("pagehide", leave);
    channel.close();
  };
}
