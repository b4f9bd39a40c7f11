import { DatabaseError } from "@jotto/database";
import { Failure } from "../failure";

/** For `catch`: a database's refusal is shown as its one sentence. */
export function asFailure(error: unknown): never {
  throw error instanceof DatabaseError ? new Failure(error.message) : error;
}
