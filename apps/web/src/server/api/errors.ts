import { TRPCError } from "@trpc/server";
import { ZodError } from "zod";
import { isProblem } from "@/server/platform/problem";
import type { RequestFacts } from "@/server/platform/request-facts";
import { runtime } from "@/server/platform/runtime";

function describeInput({ issues: [issue] }: ZodError): string {
  return `The ${issue?.path.join(".") || "input"} is not valid: ${issue?.message}.`;
}

/** An error that is fit to send. What nobody expected is logged, and the player sees only its id. */
export function asApiError(error: unknown, facts: RequestFacts): TRPCError {
  const cause = error instanceof TRPCError && error.cause ? error.cause : error;
  if (isProblem(cause)) return new TRPCError({ code: cause.code, message: cause.message });
  if (cause instanceof ZodError) return new TRPCError({ code: "BAD_REQUEST", message: describeInput(cause) });
  if (error instanceof TRPCError && error.code !== "INTERNAL_SERVER_ERROR") return error;

  runtime().log.error({ requestId: facts.id, error: cause }, "unexpected error");
  const message = `Something went wrong on our side. If you report it, quote ${facts.id}.`;
  return new TRPCError({ code: "INTERNAL_SERVER_ERROR", message });
}
