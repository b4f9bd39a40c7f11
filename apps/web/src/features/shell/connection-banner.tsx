"use client";

import { onlineManager, useIsFetching, useIsMutating } from "@tanstack/react-query";
import { WifiOff } from "lucide-react";
import { useSyncExternalStore } from "react";

const watchOnline = (notify: () => void) => onlineManager.subscribe(notify);

export function ConnectionBanner() {
  const online = useSyncExternalStore(
    watchOnline,
    () => onlineManager.isOnline(),
    () => true,
  );
  const moves = useIsMutating({ predicate: ({ state }) => state.failureCount > 0 });
  const reads = useIsFetching({ predicate: ({ state }) => state.fetchFailureCount > 0 });
  return (
    <div role="status">
      {(!online || moves + reads > 0) && (
        <p className="flex items-center justify-center gap-2 bg-ink px-3 py-1.5 text-sm text-paper">
          <WifiOff size={16} />
          {online ? "Reconnecting… Your game is safe." : "You are offline. Your game is safe."}
        </p>
      )}
    </div>
  );
}
