import { useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { useTRPC } from "@/client/trpc";

export const loadFromServer = () =>
  location.pathname === "/offline" ? location.replace("/") : location.reload();

/** Whether the server answers. When it comes back after being away, the page is loaded from it. */
export function useConnection(): boolean {
  const { isSuccess, failureCount } = useQuery(useTRPC().account.me.queryOptions());
  const [wasAway, setWasAway] = useState(false);
  if (failureCount > 0 && !wasAway) setWasAway(true);
  const isConnected = isSuccess && failureCount === 0;
  useEffect(() => {
    if (wasAway && isConnected) loadFromServer();
  }, [wasAway, isConnected]);
  return isConnected;
}
