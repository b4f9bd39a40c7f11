// A write that carries an `Idempotency-Key` commits its answer with it, and a repeat is given that answer.
import { AsyncLocalStorage } from "node:async_hooks";
import { createCipheriv, createDecipheriv, createHmac, randomBytes } from "node:crypto";
import type { Transaction } from "@jotto/database";
import { Problem } from "@/shared/problem";
import { db, now, runtime } from "./runtime";
import { HOUR, shifted } from "./time";

/** Whoever has the key can read the answer, so it must be too long to guess. */
const SHORTEST_KEY = 32;

/** The response's headers, and its body as JSON. */
export type Answer = { headers: [string, string][]; body: string };

interface KeyedWrite {
  readonly id: string;
  readonly secret: Buffer;
  readonly answerFor: (result: unknown) => Answer;
  hasReceipt: boolean;
}

const currentWrite = new AsyncLocalStorage<KeyedWrite>();

/** An answer may hold a recovery code or a cookie, and the secret that opens it is stored nowhere. */
function seal(answer: Answer, secret: Buffer): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv("aes-256-gcm", secret, nonce);
  const text = Buffer.concat([cipher.update(JSON.stringify(answer)), cipher.final()]);
  return Buffer.concat([nonce, cipher.getAuthTag(), text]).toString("base64");
}

function unseal(sealed: string, secret: Buffer): Answer {
  const bytes = Buffer.from(sealed, "base64");
  const cipher = createDecipheriv("aes-256-gcm", secret, bytes.subarray(0, 12));
  cipher.setAuthTag(bytes.subarray(12, 28));
  return JSON.parse(Buffer.concat([cipher.update(bytes.subarray(28)), cipher.final()]).toString()) as Answer;
}

/** Stores the result for a repeat, if the request has a key. Of two copies, the later fails here and is rolled back. */
export async function storeReceipt<Result>(tx: Transaction, result: Result): Promise<Result> {
  const write = currentWrite.getStore();
  if (!write) return result;
  const answer = seal(write.answerFor(result), write.secret);
  await tx.receipt.createMany({ data: { id: write.id, answer, createdAt: now() } });
  write.hasReceipt = true;
  return result;
}

async function findAnswer({ id, secret }: KeyedWrite): Promise<Answer | null> {
  const receipt = await db().receipt.findUnique({ where: { id } });
  return receipt && unseal(receipt.answer, secret);
}

interface Write<Result> {
  /** The request's path and query. */
  readonly address: string;
  readonly key: string | null;
  readonly run: () => Promise<Result>;
  readonly answerFor: (result: unknown) => Answer;
  readonly repeat: (answer: Answer) => Result | Promise<Result>;
}

/** Runs a write, unless it has been made under this key. A refusal is not kept: it changed nothing. */
export async function once<Result>({ address, key, run, answerFor, repeat }: Write<Result>): Promise<Result> {
  if (key === null) return run();
  if (key.length < SHORTEST_KEY) throw new Problem("short-key", { least: SHORTEST_KEY });
  const bytes = createHmac("sha512", runtime().authSecret).update(`${address} ${key}`).digest();
  const write = {
    id: bytes.toString("base64url", 0, 16),
    secret: bytes.subarray(32),
    answerFor,
    hasReceipt: false,
  };

  const earlier = await findAnswer(write);
  if (earlier) return repeat(earlier);
  try {
    return await currentWrite.run(write, async () => {
      const result = await run();
      // A move is safe to repeat, so it commits no receipt. One is stored afterwards, so that a late repeat undoes nothing.
      return write.hasReceipt ? result : storeReceipt(db(), result);
    });
  } catch (error) {
    // Another copy may have got in first, and be the very reason for this refusal.
    const answer = await findAnswer(write).catch(() => null);
    if (!answer) throw error;
    return repeat(answer);
  }
}

export async function clearOldReceipts(): Promise<void> {
  await db().receipt.deleteMany({ where: { createdAt: { lt: shifted(now(), -HOUR) } } });
}
