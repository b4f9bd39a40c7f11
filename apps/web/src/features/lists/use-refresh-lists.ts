import { useQueryClient } from "@tanstack/react-query";
import { useTRPC } from "../api/trpc";

/** For after a change. A first read that is still under way would be kept, though it is older than the change. */
export function useRefreshLists() {
  const [queries, lists] = [useQueryClient(), useTRPC().list.pathFilter()];
  return () => queries.cancelQueries(lists).then(() => queries.invalidateQueries(lists));
}
