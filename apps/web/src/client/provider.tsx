"use client";

import { MutationCache, notifyManager, QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { createTRPCClient, httpLink, httpSubscriptionLink, splitLink } from "@trpc/client";
import { useEffect, useState, type ReactNode } from "react";
import type { AppRouter } from "@/server/api/root";
import { refreshOnWritesInOtherTabs, refreshAfterWrite } from "./freshness";
import { UNTIL_ANSWERED } from "./retry";
import { API_PATH, sendToServer } from "./to-server";
import { TRPCProvider } from "./trpc";

// The default scheduler is a tick late, so a second tap could find a button that is not yet busy.
notifyManager.setScheduler(queueMicrotask);

const link = splitLink({
  condition: ({ type }) => type === "subscription",
  true: httpSubscriptionLink({ url: API_PATH }),
  false: httpLink({ url: API_PATH, fetch: (address, init) => sendToServer(address as string, init) }),
});

function newQueryClient(): QueryClient {
  const queries: QueryClient = new QueryClient({
    defaultOptions: { queries: { ...UNTIL_ANSWERED, refetchOnReconnect: true }, mutations: UNTIL_ANSWERED },
    mutationCache: new MutationCache({
      onSuccess(_data, _input, _result, { meta }) {
        if (!meta?.skipsRefresh) void refreshAfterWrite(queries);
      },
    }),
  });
  return queries;
}

export function ApiProvider({ children }: { children: ReactNode }) {
  const [trpcClient] = useState(() => createTRPCClient<AppRouter>({ links: [link] }));
  const [queryClient] = useState(newQueryClient);
  useEffect(() => refreshOnWritesInOtherTabs(queryClient), [queryClient]);
  return (
    <QueryClientProvider client={queryClient}>
      <TRPCProvider trpcClient={trpcClient} queryClient={queryClient}>
        {children}
      </TRPCProvider>
    </QueryClientProvider>
  );
}
