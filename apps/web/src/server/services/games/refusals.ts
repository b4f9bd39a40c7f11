import { describeRefusal, type Refusal, type Result } from "@jotto/engine";
import { Problem } from "@/server/platform/problem";

function problemFor(refusal: Refusal): Problem {
  const outOfStep = ["stale-turn", "not-your-turn", "game-over"].includes(refusal.code);
  return new Problem(outOfStep ? "CONFLICT" : "BAD_REQUEST", describeRefusal(refusal));
}

export function requireAccepted<T>(result: Result<T>): T {
  if (!result.ok) throw problemFor(result.refusal);
  return result.value;
}
