import { useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { useHydrated } from "@/ui/use-hydrated";
import { useTRPC } from "./trpc";

/**
 * Options for a query whose first answer came with the page. On a first load that answer is fresh. The back
 * button brings a page back as it was, so after any navigation it is fetched again.
 */
export function useFromPage<Data>(initialData: Data) {
  const [navigated] = useState(useHydrated());
  return { initialData, gcTime: 0, refetchOnMount: navigated };
}

/** For after a change. A first read that is still under way would be kept, though it is older than the change. */
export function useRefreshLists() {
  const [queries, lists] = [useQueryClient(), useTRPC().list.pathFilter()];
  return () => queries.cancelQueries(lists).then(() => queries.invalidateQueries(lists));
}
