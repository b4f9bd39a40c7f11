import type { IncomingMessage, ServerResponse } from "node:http";

/** Long enough for a client that is still sending to read its refusal. */
const LINGER_MS = 5000;

/** A body that was refused halfway is left paused, and its connection could carry nothing more. */
export function discardUnreadBody(request: IncomingMessage, response: ServerResponse): void {
  response.once("finish", () => {
    if (request.complete) return;
    request.unpipe().removeAllListeners("data").removeAllListeners("readable").resume();
    setTimeout(() => request.complete || request.socket.destroy(), LINGER_MS).unref();
  });
}
