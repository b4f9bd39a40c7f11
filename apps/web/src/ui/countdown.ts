import { useEffect, useState } from "react";

/** Whole seconds until a time on this device's clock, and on below zero. Null on the server. */
export function useSecondsUntil(time: number | null): number | null {
  const [now, setNow] = useState<number | null>(null);
  useEffect(() => {
    const tick = () => setNow(Date.now());
    const timers = [setTimeout(tick), setInterval(tick, 250)];
    return () => timers.forEach(clearTimeout);
  }, []);
  return now === null || time === null ? null : Math.ceil((time - now) / 1000);
}

/** "4:05", or "13:04:05". */
export function asClock(seconds: number): string {
  const left = Math.max(0, seconds);
  const parts = [Math.floor(left / 3600), Math.floor(left / 60) % 60, left % 60].slice(left < 3600 ? 1 : 0);
  return parts.map((part, at) => String(part).padStart(at === 0 ? 1 : 2, "0")).join(":");
}
