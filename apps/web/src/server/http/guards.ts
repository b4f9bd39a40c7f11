import type { TRPCError } from "@trpc/server";
import { getHTTPStatusCodeFromError } from "@trpc/server/http";
import { TRPC_ERROR_CODES_BY_KEY } from "@trpc/server/rpc";
import { getStreamAsBuffer, MaxBufferError } from "get-stream";
import { Problem } from "@/shared/problem";
import { DISK_FULL } from "@/server/platform/outages";
import { factsOf } from "@/server/platform/request-facts";
import { runtime } from "@/server/platform/runtime";
import { asApiError, detailsOf } from "./errors";

const BODY_LIMIT = 64 * 1024;
const DISCARD_MS = 10_000;

type Handler = (request: Request) => Promise<Response>;

/** Browsers name the origin of every write. Programs such as curl name none, and carry nobody's cookies. */
function requireSameSite({ method, headers }: Request): void {
  const origin = headers.get("origin");
  if (method === "GET" || origin === null) return;
  // Hosts alone are compared: an undeclared proxy may have ended the TLS.
  if (!URL.canParse(origin) || new URL(origin).host !== new URL(factsOf(headers).origin).host) {
    throw new Problem("other-site");
  }
}

/** Counts bytes as they come, since a declared length may be absent. */
export async function readBody(
  { body, headers }: Request,
  maxBuffer: number,
): Promise<Buffer<ArrayBuffer> | null> {
  const tooLarge = new Problem("too-large", { bytes: maxBuffer });
  if (Number(headers.get("content-length")) > maxBuffer) throw tooLarge;
  if (!body) return null;
  const chunks = body[Symbol.asyncIterator]({ preventCancel: true });
  const bytes = await getStreamAsBuffer(chunks, { maxBuffer }).catch((error: unknown) => {
    throw error instanceof MaxBufferError ? tooLarge : error;
  });
  // A copy, since its memory is resizable, which a `Request` refuses.
  return Buffer.from(bytes);
}

/** A client reads its refusal only once it has finished sending. One that goes on for too long is cut off. */
function discardBody({ body }: Request): void {
  body?.pipeTo(new WritableStream(), { signal: AbortSignal.timeout(DISCARD_MS) }).catch(() => undefined);
}

/** In tRPC's shape, so that a client reads every failure in one way. */
function errorResponse(error: TRPCError): Response {
  const { code, message } = error;
  const httpStatus = getHTTPStatusCodeFromError(error);
  const shape = {
    message,
    code: TRPC_ERROR_CODES_BY_KEY[code],
    data: { code, httpStatus, ...detailsOf(error) },
  };
  return Response.json({ error: shape }, { status: httpStatus });
}

/** What every API route does first: refuse other sites, long bodies and writes to a full disk. Failures leave as sentences. */
export function guarded(handler: Handler, { readsOwnBody = false } = {}): Handler {
  return async (request) => {
    const { url, method, headers, signal } = request;
    try {
      requireSameSite(request);
      if (method !== "GET" && runtime().database.isFull()) throw DISK_FULL;
      // HTTP holds a body to its declared length, so a short one needs no counting.
      const declaredShort = Number(headers.get("content-length") ?? NaN) <= BODY_LIMIT;
      const body = readsOwnBody || declaredShort ? null : await readBody(request, BODY_LIMIT);
      return await handler(body ? new Request(url, { method, headers, signal, body }) : request);
    } catch (error) {
      discardBody(request);
      return errorResponse(asApiError(error, factsOf(headers)));
    }
  };
}
