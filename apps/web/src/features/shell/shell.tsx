import type { ReactNode } from "react";
import { ConnectionBanner } from "./connection-banner";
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
