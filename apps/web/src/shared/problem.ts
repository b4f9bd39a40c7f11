import type { Refusal, Result } from "@jotto/engine";
import type { Failure, Fault } from "./problem-wording";
import { REASONS, type Code, type Reason } from "./reasons";

const CODES = Object.fromEntries(
  Object.entries(REASONS).flatMap(([code, reasons]) => reasons.map((reason) => [reason, code])),
) as Record<Reason, Code>;

/** An expected failure. It is put into words only where the reader's language is known. */
export class Problem extends Error {
  override readonly name = "problem";
  readonly code: Code;
  readonly reason: Reason;
  readonly params: object;

  constructor(...[reason, params]: Failure) {
    super(reason);
    this.code = CODES[reason];
    this.reason = reason;
    this.params = params ?? {};
  }

  /** As it is sent when it is the `fault` of another. */
  toJSON(): Fault {
    return { reason: this.reason, params: this.params };
  }
}

/** A move that the engine has refused. */
export const refused = (refusal: Refusal) => new Problem(refusal.code, refusal);

/** The engine's answer, or its refusal as a `Problem`. */
export function requireAccepted<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  throw refused(result.refusal);
}

/** By name, since the process's bundle and Next's each have a copy of the class. */
export const isProblem = (error: unknown): error is Problem =>
  error instanceof Error && error.name === "problem";
