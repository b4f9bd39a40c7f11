// Passing through Next costs a call about as much as a move does, so the process serves the API itself.
import type { IncomingMessage, ServerResponse } from "node:http";
import { pipeline } from "node:stream/promises";
import { incomingMessageToRequest } from "@trpc/server/adapters/node-http";
import { handleTrpc } from "@/server/api/root";

export const isApiCall = ({ method, url }: IncomingMessage) =>
  (method === "GET" || method === "POST") && Boolean(url?.startsWith("/api/trpc/"));

export async function serveApi(request: IncomingMessage, response: ServerResponse): Promise<void> {
  // The handler has its own limit on bodies.
  const answer = await handleTrpc(incomingMessageToRequest(request, response, { maxBodySize: null }));
  response.statusCode = answer.status;
  for (const [name, value] of answer.headers) response.appendHeader(name, value);
  if (answer.body && answer.headers.get("content-type") === "text/event-stream")
    await pipeline(answer.body, response);
  else response.end(await answer.text());
}
