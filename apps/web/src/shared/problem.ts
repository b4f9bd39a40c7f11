import { setApart, type Refusal, type Result } from "@jotto/engine";
import { WORDING } from "./problem-wording";

type Code = keyof typeof WORDING;

/** A reason, and then the parameters that its sentence takes, if it takes any. */
type FailureIn<Table> = {
  [R in keyof Table]: Table[R] extends (params: infer P) => string ? [reason: R, params: P] : [reason: R];
}[keyof Table];

type Failure = { [C in Code]: FailureIn<(typeof WORDING)[C]> }[Code];

type Sentence = string | ((params: unknown) => string);

const REASONS = Object.fromEntries(
  Object.entries(WORDING).flatMap(([code, table]) =>
    Object.entries<unknown>(table).map(([reason, sentence]) => [reason, { code, sentence }]),
  ),
) as Record<Failure[0], { code: Code; sentence: Sentence }>;

/** A name or a word that runs right to left would carry the sentence around it along. The engine does its own. */
const eachSetApart = (params: object = {}) =>
  Object.fromEntries(
    Object.entries<unknown>({ ...params }).map(([key, value]) => [
      key,
      typeof value === "string" && key !== "fault" ? setApart(value) : value,
    ]),
  );

/** An expected failure. A program reads its reason, and a player its message. */
export class Problem extends Error {
  override readonly name = "Problem";
  readonly code: Code;
  readonly reason: Failure[0];
  readonly params: object;

  constructor(...[reason, params]: Failure | [reason: Refusal["code"], params: Refusal]) {
    const { code, sentence } = REASONS[reason];
    super(
      typeof sentence === "string"
        ? sentence
        : sentence(params && "code" in params ? params : eachSetApart(params)),
    );
    this.code = code;
    this.reason = reason;
    this.params = params ?? {};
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
  error instanceof Error && error.name === "Problem";
