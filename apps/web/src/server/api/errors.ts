import { TRPCError } from "@trpc/server";
import { ZodError } from "zod";
import { DISK_FULL, isOutage } from "@/server/platform/outages";
import { isProblem } from "@/server/platform/problem";
import type { RequestFacts } from "@/server/platform/request-facts";
import { runtime } from "@/server/platform/runtime";

function describeInput({ issues: [issue] }: ZodError): string {
  return `The ${issue?.path.join(".") || "input"} is not valid: ${issue?.message}.`;
}

/** An error that is fit to send. What nobody expected is logged, and the player sees only its id. */
export function asApiError(error: unknown, facts: RequestFacts): TRPCError {
  const cause = error instanceof TRPCError && error.cause ? error.cause : error;
  if (isProblem(cause)) return new TRPCError({ code: cause.code, message: cause.message, cause });
  if (cause instanceof ZodError) return new TRPCError({ code: "BAD_REQUEST", message: describeInput(cause) });
  if (error instanceof TRPCError && error.code !== "INTERNAL_SERVER_ERROR") return error;

  if (isOutage(cause)) {
    if (runtime().database.isFull()) return asApiError(DISK_FULL, facts);
    runtime().log.warn({ requestId: facts.id, error: cause }, "request failed in an outage");
    // It does not say that nothing changed: a commit can land and its answer be lost.
    const message = "Jotto is briefly unavailable. Try again in a moment.";
    return new TRPCError({ code: "SERVICE_UNAVAILABLE", message });
  }

  runtime().log.error({ requestId: facts.id, error: cause }, "unexpected error");
  const message = `Something went wrong on our side. If you report it, quote ${facts.id}.`;
  return new TRPCError({ code: "INTERNAL_SERVER_ERROR", message });
}
