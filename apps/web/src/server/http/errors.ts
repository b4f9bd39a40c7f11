import { translatorFor } from "@jotto/messages/catalogues";
import { describeUnreadable } from "@jotto/messages/reader";
import { TRPCError } from "@trpc/server";
import { ZodError } from "zod";
import { isProblem, Problem } from "@/shared/problem";
import { describeProblem, type Misspelling, type Unreadable } from "@/shared/problem-wording";
import { DISK_FULL, isOutage } from "@/server/platform/outages";
import type { RequestFacts } from "@/server/platform/request-facts";
import { runtime } from "@/server/platform/runtime";

/** A fault that a form can make is a code, given in `inputs.ts`. Only a program meets the rest, which are zod's English. */
function badInput({ issues: [issue] }: ZodError): Problem {
  return new Problem("bad-input", {
    field: issue?.path.join(".") || "input",
    fault: issue?.message ?? "",
    ...(issue?.code === "too_big" && { most: Number(issue.maximum) }),
  });
}

/** What nobody expected is logged, and the player sees only its id. */
function asProblem(cause: unknown, { id: requestId }: RequestFacts): Problem {
  if (isProblem(cause)) return cause;
  if (cause instanceof ZodError) return badInput(cause);
  if (isOutage(cause)) {
    if (runtime().database.isFull()) return DISK_FULL;
    runtime().log.warn({ requestId, error: cause }, "request failed in an outage");
    return new Problem("outage");
  }
  runtime().log.error({ requestId, error: cause }, "unexpected error");
  return new Problem("unexpected", { requestId });
}

function messageFor(problem: Problem, { locale }: RequestFacts): string {
  const t = translatorFor(locale);
  return problem.reason === "unreadable-file"
    ? describeUnreadable(t, problem.params as Unreadable)
    : describeProblem(t, problem);
}

/** An error that is fit to send. tRPC's own refusals, as of a body that is not JSON, are fit already. */
export function asApiError(error: unknown, facts: RequestFacts): TRPCError {
  const cause = error instanceof TRPCError && error.cause ? error.cause : error;
  const isOurs = isProblem(cause) || cause instanceof ZodError;
  if (!isOurs && error instanceof TRPCError && error.code !== "INTERNAL_SERVER_ERROR") return error;
  const problem = asProblem(cause, facts);
  return new TRPCError({ code: problem.code, message: messageFor(problem, facts), cause: problem });
}

/** What a failure's `data` holds besides tRPC's own fields. */
export function detailsOf({ cause }: TRPCError) {
  const { reason, params } = isProblem(cause) ? cause : { reason: "bad-call" as const, params: {} };
  return { reason, params, misspelling: (params as { misspelling?: Misspelling }).misspelling };
}
