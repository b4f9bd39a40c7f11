"use client";

import { onlineManager, useIsFetching, useIsMutating } from "@tanstack/react-query";
import { WifiOff } from "lucide-react";
import { useSyncExternalStore, type ReactNode } from "react";
import { useHydrated } from "@/ui/use-hydrated";
import { Navigation } from "./navigation";

export function Shell({ name, children }: { name: string | null; children: ReactNode }) {
  return (
    // A page that holds the board fills the screen exactly, so that the keyboard never scrolls away.
    <div className="flex min-h-dvh flex-col has-data-fills-screen:h-dvh has-data-fills-screen:min-h-80">
      <a href="#main" className="link absolute -top-20 left-2 z-50 bg-sheet p-3 focus:top-2">
        Skip to content
      </a>
      <header>
        <Navigation name={name} />
        <ConnectionBanner />
      </header>
      <main id="main" className="flex min-h-0 grow flex-col">
        {children}
      </main>
    </div>
  );
}

/** `data-ready` tells the styles, and the browser tests, that the buttons work. */
export function Body({ children }: { children: ReactNode }) {
  return (
    <body data-ready={useHydrated() || undefined} className="bg-paper font-sans text-ink antialiased">
      {children}
    </body>
  );
}

const watchOnline = (notify: () => void) => onlineManager.subscribe(notify);

function ConnectionBanner() {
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
