// Screens show queries, and a query is read again after any write, after Back, and when its tab comes back.
import {
  useQuery,
  useQueryClient,
  type QueryClient,
  type QueryKey,
  type UseQueryOptions,
} from "@tanstack/react-query";
import { useState } from "react";

let writes: BroadcastChannel | undefined;

/** Cancels first, since a first fetch still in flight would be kept, though it is older than the write. */
const refresh = (queries: QueryClient) => queries.cancelQueries().then(() => queries.invalidateQueries());

export function refreshAfterWrite(queries: QueryClient): Promise<void> {
  writes?.postMessage("written");
  return refresh(queries);
}

export function refreshOnWritesInOtherTabs(queries: QueryClient): () => void {
  const channel = new BroadcastChannel("jotto writes");
  writes = channel;
  channel.onmessage = () => void refresh(queries);
  return () => channel.close();
}

const shown = new WeakSet<object>();

/** A query whose first answer came with the page. Back brings the same answer again, which by then is old. */
export function usePreloadedQuery<Data extends object, Failure, Key extends QueryKey>(
  options: UseQueryOptions<Data, Failure, Data, Key>,
  initial: NoInfer<Data>,
) {
  const queries = useQueryClient();
  const [isOld] = useState(() => {
    if (shown.has(initial)) return true;
    shown.add(initial);
    queries.setQueryData<Data>(options.queryKey, initial);
    return false;
  });
  const { data = initial, error } = useQuery({ ...options, initialData: initial, refetchOnMount: isOld });
  return { data, error };
}

/** A move's answer is the new view, so nothing need be read again. */
export function showMove<View extends { revision: number }>(
  queries: QueryClient,
  queryKey: QueryKey,
  view: View,
) {
  queries.setQueryData<View>(queryKey, (shown) => (shown && shown.revision > view.revision ? shown : view));
  // A read under way may be older than this move, or newer. Starting it again settles which.
  if (queries.isFetching({ queryKey })) void queries.invalidateQueries({ queryKey });
}
