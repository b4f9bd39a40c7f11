"use client";

import type { ReactNode } from "react";
import { useHydrated } from "@/ui/use-hydrated";

/** `data-ready` tells the styles, and the browser tests, that the buttons work. */
export function Body({ children }: { children: ReactNode }) {
  return (
    <body data-ready={useHydrated() || undefined} className="bg-paper font-sans text-ink antialiased">
      {children}
    </body>
  );
}
