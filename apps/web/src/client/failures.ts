import { TRPCClientError } from "@trpc/client";
import type { AppRouter } from "@/server/api/root";

const dataOf = (error: unknown) =>
  error instanceof TRPCClientError ? (error as TRPCClientError<AppRouter>).data : undefined;

/** The server's code for a failure. There is none when no answer came. */
export const codeOf = (error: unknown) => dataOf(error)?.code;

export const reasonOf = (error: unknown) => dataOf(error)?.reason;

export const misspellingIn = (error: unknown) => dataOf(error)?.misspelling ?? null;

export type Misspelling = NonNullable<ReturnType<typeof misspellingIn>>;

export const messageOf = (error: { message: string } | null): string | null => error?.message ?? null;
