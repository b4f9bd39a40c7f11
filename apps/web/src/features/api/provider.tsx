"use client";

import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { createTRPCClient, httpLink, httpSubscriptionLink, splitLink } from "@trpc/client";
import { useState, type ReactNode } from "react";
import type { AppRouter } from "@/server/api/root";
import { UNTIL_ANSWERED } from "./failures";
import { TRPCProvider } from "./trpc";

/** A connection can die without a word, and a request on it would wait for ever. */
const PATIENCE_MS = 30_000;

const url = "/api/trpc";

const requests = httpLink({
  url,
  fetch: (address, init) => fetch(address, { ...init, signal: AbortSignal.timeout(PATIENCE_MS) }),
});

const link = splitLink({
  condition: ({ type }) => type === "subscription",
  true: httpSubscriptionLink({ url }),
  false: requests,
});

export function ApiProvider({ children }: { children: ReactNode }) {
  const [trpcClient] = useState(() => createTRPCClient<AppRouter>({ links: [link] }));
  // A mutation is sent again only where it opts in, since only moves are safe to repeat.
  const defaultOptions = { queries: UNTIL_ANSWERED, mutations: { networkMode: "always" } } as const;
  const [queryClient] = useState(() => new QueryClient({ defaultOptions }));
  return (
    <QueryClientProvider client={queryClient}>
      <TRPCProvider trpcClient={trpcClient} queryClient={queryClient}>
        {children}
      </TRPCProvider>
    </QueryClientProvider>
  );
}
