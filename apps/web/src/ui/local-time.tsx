"use client";

import { useHydrated } from "./use-hydrated";

/** The server does not know the reader's time zone, so its HTML gives the UTC date alone. */
export function LocalTime({ iso }: { iso: string }) {
  const local = { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" } as const;
  return (
    <time dateTime={iso}>
      {useHydrated() ? new Date(iso).toLocaleString(undefined, local) : iso.slice(0, 10)}
    </time>
  );
}
