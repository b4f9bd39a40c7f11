// A write that carries an `Idempotency-Key` is done once, and gives the same answer however often it comes.
import { createCipheriv, createDecipheriv, createHmac, randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Problem } from "@/server/platform/problem";
import { db, now, runtime, sql } from "@/server/platform/runtime";
import { HOUR, MINUTE, shifted } from "@/server/platform/time";

/** Whoever has the key can read the answer, so it must be too long to guess. */
const SHORTEST_KEY = 32;
const POLL_MS = 100;
const MOST_POLLS = 100;

type Answer = { status: number; headers: [string, string][]; body: string };

/** An answer may hold a recovery code or a cookie, and the key that opens it is stored nowhere. */
function seal(answer: Answer, key: Buffer): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv("aes-256-gcm", key, nonce);
  const text = Buffer.concat([cipher.update(JSON.stringify(answer)), cipher.final()]);
  return Buffer.concat([nonce, cipher.getAuthTag(), text]).toString("base64");
}

function unseal(sealed: string, key: Buffer): Answer {
  const bytes = Buffer.from(sealed, "base64");
  const cipher = createDecipheriv("aes-256-gcm", key, bytes.subarray(0, 12)).setAuthTag(
    bytes.subarray(12, 28),
  );
  return JSON.parse(Buffer.concat([cipher.update(bytes.subarray(28)), cipher.final()]).toString()) as Answer;
}

const responseOf = ({ body, ...init }: Answer) => new Response(body, init);

/** Only a success is kept: a refusal changed nothing, and may not hold next time. */
async function serveAndKeep(id: string, key: Buffer, serve: () => Promise<Response>): Promise<Response> {
  let answer: Answer | undefined;
  try {
    const response = await serve();
    if (!response.ok) return response;
    answer = { status: response.status, headers: [...response.headers], body: await response.text() };
    return responseOf(answer);
  } finally {
    const settled = answer
      ? sql`UPDATE "Receipt" SET answer = ${seal(answer, key)} WHERE id = ${id}`
      : sql`DELETE FROM "Receipt" WHERE id = ${id}`;
    // The write has been made or refused, and its answer must not be lost to a failure here.
    await settled.catch((error: unknown) => runtime().log.warn({ error }, "a receipt was not written"));
  }
}

export async function once(
  { method, url, headers }: Request,
  serve: () => Promise<Response>,
): Promise<Response> {
  const given = headers.get("idempotency-key");
  if (method === "GET" || given === null) return serve();
  if (given.length < SHORTEST_KEY)
    throw new Problem("BAD_REQUEST", `An Idempotency-Key needs ${SHORTEST_KEY} or more random characters.`);

  const { pathname, search } = new URL(url);
  const bytes = createHmac("sha512", runtime().authSecret).update(`${pathname}${search} ${given}`).digest();
  const [id, key] = [bytes.toString("base64url", 0, 16), bytes.subarray(32)];
  for (let polls = 0; polls < MOST_POLLS; polls++) {
    const claimed =
      await sql`INSERT INTO "Receipt" (id, "createdAt") VALUES (${id}, ${now()}) ON CONFLICT DO NOTHING RETURNING id`;
    if (claimed.length > 0) return serveAndKeep(id, key, serve);
    const receipt = await db().receipt.findUnique({ where: { id } });
    if (receipt?.answer) return responseOf(unseal(receipt.answer, key));
    // The first copy is still being served, unless its server died.
    await db().receipt.deleteMany({
      where: { id, answer: null, createdAt: { lt: shifted(now(), -MINUTE) } },
    });
    await sleep(POLL_MS);
  }
  throw new Problem("SERVICE_UNAVAILABLE", "That is still being done. Try again in a moment.");
}

export async function clearOldReceipts(): Promise<void> {
  await db().receipt.deleteMany({ where: { createdAt: { lt: shifted(now(), -HOUR) } } });
}
