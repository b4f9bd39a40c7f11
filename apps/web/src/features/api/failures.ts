import { TRPCClientError } from "@trpc/client";
import type { AppRouter } from "@/server/api/root";

const dataOf = (error: unknown) =>
  error instanceof TRPCClientError ? (error as TRPCClientError<AppRouter>).data : undefined;

/** The server's code for a failure. There is none when no answer came. */
export const codeOf = (error: unknown) => dataOf(error)?.code;

export const misspellingIn = (error: unknown) => dataOf(error)?.misspelling ?? null;

export type Misspelling = NonNullable<ReturnType<typeof misspellingIn>>;

export const messageOf = (error: { message: string } | null): string | null => error?.message ?? null;

/** Keeps trying while there is no answer, and a few times while the server says "try again". */
export const UNTIL_ANSWERED = {
  // A computer with no network can still reach a server of its own.
  networkMode: "offlineFirst",
  retry(failures: number, error: unknown) {
    const code = codeOf(error);
    return code === undefined || (code === "SERVICE_UNAVAILABLE" && failures < 4);
  },
  retryDelay: (failures: number) => Math.min(400 * 2 ** failures, 3000),
} as const;
