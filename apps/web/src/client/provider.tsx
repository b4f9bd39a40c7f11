"use client";

import { MutationCache, notifyManager, QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { createTRPCClient, httpLink, httpSubscriptionLink, splitLink } from "@trpc/client";
import { useEffect, useState, type ReactNode } from "react";
import type { AppRouter } from "@/server/api/root";
import { forgetPlayer, keep, NOBODY, recall } from "./device";
import { hearOtherTabs, refreshAfterWrite } from "./freshness";
import { UNTIL_ANSWERED } from "./retry";
import { fetchJson, sendOnce } from "./sending";
import { TRPCProvider, type Outputs } from "./trpc";

// By default a tick late, when a second tap may have found a button that is not yet busy.
notifyManager.setScheduler(queueMicrotask);

const url = "/api/trpc";

/** Moves and marks are safe to repeat as they are, and are spared the cost of a receipt. */
const MOVES = /\/(game|duel|events)\.(guess|reply|correct|score|mark|here)$/;

/** To a browser whose session has ended, its own games do not exist. The page that it reloads says why. */
async function reloadIfSignedOut(): Promise<void> {
  if ((recall<string>("account") ?? NOBODY) === NOBODY) return;
  const { json } = await fetchJson(`${url}/account.me`);
  if ((json as { result?: { data: Outputs["account"]["me"] } }).result?.data.accountId !== null) return;
  keep("account", NOBODY);
  forgetPlayer();
  location.reload();
  // The refusal would be shown in the moment before the page goes.
  await new Promise(() => undefined);
}

async function send(address: string, init: RequestInit = {}): Promise<Response> {
  const keyed = (key: string) =>
    fetchJson(address, { ...init, headers: { ...init.headers, "idempotency-key": key } });
  const { status, json } = await (init.method === "POST" && !MOVES.test(address)
    ? sendOnce(JSON.stringify([address, init.body]), keyed)
    : fetchJson(address, init));
  if (status === 401 || status === 404) await reloadIfSignedOut();
  return new Response(JSON.stringify(json), { status });
}

const link = splitLink({
  condition: ({ type }) => type === "subscription",
  true: httpSubscriptionLink({ url }),
  false: httpLink({ url, fetch: (address, init) => send(address as string, init) }),
});

function newQueryClient(): QueryClient {
  const queries: QueryClient = new QueryClient({
    defaultOptions: { queries: { ...UNTIL_ANSWERED, refetchOnReconnect: true }, mutations: UNTIL_ANSWERED },
    mutationCache: new MutationCache({
      onSuccess: (_data, _input, _result, { meta }) =>
        void (meta?.setsItsOwnView ?? refreshAfterWrite(queries)),
    }),
  });
  return queries;
}

export function ApiProvider({ children }: { children: ReactNode }) {
  const [trpcClient] = useState(() => createTRPCClient<AppRouter>({ links: [link] }));
  const [queryClient] = useState(newQueryClient);
  useEffect(() => hearOtherTabs(queryClient), [queryClient]);
  return (
    <QueryClientProvider client={queryClient}>
      <TRPCProvider trpcClient={trpcClient} queryClient={queryClient}>
        {children}
      </TRPCProvider>
    </QueryClientProvider>
  );
}
