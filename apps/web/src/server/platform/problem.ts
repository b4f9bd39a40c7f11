type ProblemCode =
  | "BAD_REQUEST"
  | "UNAUTHORIZED"
  | "FORBIDDEN"
  | "NOT_FOUND"
  | "CONFLICT"
  | "PAYLOAD_TOO_LARGE"
  | "TOO_MANY_REQUESTS"
  | "SERVICE_UNAVAILABLE";

/** A word as it was typed and as it is spelt, each in pieces that say where the two differ. */
export type Misspelling = Record<"typed" | "word", { text: string; differs: boolean }[]>;

/** An expected failure. Its message is written for the player, who sees it whole. */
export class Problem extends Error {
  override readonly name = "Problem";

  constructor(
    readonly code: ProblemCode,
    message: string,
    readonly misspelling?: Misspelling,
  ) {
    super(message);
  }
}

/** By name, since the host's bundle and Next's each have a copy of the class. */
export const isProblem = (error: unknown): error is Problem =>
  error instanceof Error && error.name === "Problem";
