import { useQueryClient, type QueryKey } from "@tanstack/react-query";
import { useEffect, useEffectEvent } from "react";
import { shareStream } from "./shared-stream";
import { openPulsingStream, openStream } from "./stream";
import { useTRPCClient } from "./trpc";

const PRESENCE_MS = 5000;

interface Liveness {
  readonly enabled?: boolean;
  /** A clock is running, so a connection that has died must be noticed at once. */
  readonly urgent?: boolean;
}

/** Reads queries again whenever one of the viewer's matches changes. */
export function useLive(queryKeys: QueryKey[], { enabled = true, urgent = false }: Liveness = {}): void {
  const api = useTRPCClient();
  const queries = useQueryClient();
  // A read under way may be older than the change, so it is let finish and then followed by another.
  async function refresh(queryKey: QueryKey) {
    const shown = { queryKey, type: "active" } as const;
    if (queries.isFetching(shown)) await queries.refetchQueries(shown, { cancelRefetch: false });
    await queries.refetchQueries(shown, { cancelRefetch: false });
  }
  const refreshAll = useEffectEvent(() => queryKeys.forEach((queryKey) => void refresh(queryKey)));

  useEffect(() => {
    if (!enabled) return;
    const open = urgent ? openPulsingStream : openStream;
    return shareStream(
      (onChange, onEnd) => open(api, onChange, onEnd),
      () => refreshAll(),
      urgent,
    );
  }, [api, enabled, urgent]);
}

/** Tells a match that its page is in view. With `lobby`, that shows no board yet. */
export function usePresence(matchId: string, enabled: boolean, lobby = false): void {
  const api = useTRPCClient();
  useEffect(() => {
    if (!enabled) return;
    let sending = false;
    function tell() {
      if (sending || document.hidden) return;
      sending = true;
      // The next will make up for one that is lost.
      const done = () => (sending = false);
      api.events.here.mutate({ matchId, lobby }).then(done, done);
    }
    tell();
    const timer = setInterval(tell, PRESENCE_MS);
    document.addEventListener("visibilitychange", tell);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", tell);
    };
  }, [api, matchId, enabled, lobby]);
}
