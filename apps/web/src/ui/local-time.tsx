"use client";

import { useTranslator } from "./translator";
import { useHydrated } from "./use-hydrated";

const SHORT = { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" } as const;

/** The page's language as the reader's country writes it, if the browser says which that is. */
const regional = (locale: string) =>
  navigator.languages.find((one) => one.startsWith(`${locale}-`)) ?? locale;

/** The server does not know the reader's time zone, so its HTML gives the UTC date alone. */
export function LocalTime({ iso }: { iso: string }) {
  const { locale } = useTranslator();
  return (
    <time dateTime={iso}>
      {useHydrated() ? new Date(iso).toLocaleString(regional(locale), SHORT) : iso.slice(0, 10)}
    </time>
  );
}
