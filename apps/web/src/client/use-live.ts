import { useQueryClient, type QueryKey } from "@tanstack/react-query";
import { useEffect, useEffectEvent } from "react";
import { shareStream } from "./shared-stream";
import { useTRPCClient } from "./trpc";

const PRESENCE_MS = 5000;

/** Reads a query again whenever one of the viewer's matches changes. */
export function useLive(queryKey: QueryKey, enabled = true): void {
  const api = useTRPCClient();
  const queries = useQueryClient();
  // A read under way may be older than the change, so it is let finish and then followed by another.
  const refresh = useEffectEvent(async () => {
    if (queries.isFetching({ queryKey }))
      await queries.refetchQueries({ queryKey }, { cancelRefetch: false });
    await queries.refetchQueries({ queryKey }, { cancelRefetch: false });
  });

  useEffect(() => {
    if (!enabled) return;
    const open = (onData: () => void, onEnd: () => void) =>
      api.events.watch.subscribe(undefined, { onData, onError: onEnd, onComplete: onEnd });
    return shareStream(open, () => void refresh());
  }, [api, enabled]);
}

/** Tells a match that its page is in view. */
export function usePresence(matchId: string, enabled: boolean): void {
  const api = useTRPCClient();
  useEffect(() => {
    if (!enabled) return;
    let sending = false;
    function tell() {
      if (sending || document.hidden) return;
      sending = true;
      // The next will make up for one that is lost.
      const done = () => (sending = false);
      api.events.here.mutate({ matchId }).then(done, done);
    }
    tell();
    const timer = setInterval(tell, PRESENCE_MS);
    document.addEventListener("visibilitychange", tell);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", tell);
    };
  }, [api, matchId, enabled]);
}
