import type { Translator } from "@jotto/messages";
import { TRPCClientError } from "@trpc/client";
import type { AppRouter } from "@/server/api/root";
import { GivenUp, Unanswered } from "./sending";

const dataOf = (error: unknown) =>
  error instanceof TRPCClientError ? (error as TRPCClientError<AppRouter>).data : undefined;

/** The server's code for a failure. There is none when no answer came. */
export const codeOf = (error: unknown) => dataOf(error)?.code;

export const reasonOf = (error: unknown) => dataOf(error)?.reason;

export const misspellingIn = (error: unknown) => dataOf(error)?.misspelling ?? null;

export type Misspelling = NonNullable<ReturnType<typeof misspellingIn>>;

/** The server's failures come in the page's language. Those of the connection are worded here. */
export function messageOf(t: Translator, error: { message: string; cause?: unknown } | null): string | null {
  if (!error) return null;
  const cause = error.cause ?? error;
  if (cause instanceof Unanswered) return t("connection.unreachable");
  if (cause instanceof GivenUp) return t("connection.noAnswerForAnHour");
  return error.message;
}
