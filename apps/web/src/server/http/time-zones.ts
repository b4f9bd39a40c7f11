// Where a player is. A browser may know a newer zone than this server does, so it also gives its offset.
import { z } from "zod";
import { Problem } from "@/shared/problem";
import { text } from "./inputs";

export const Place = z.object({
  timeZone: text(64).optional(),
  /** Minutes ahead of UTC. Any other offset would reach a date that it is nowhere. */
  utcOffset: z
    .int()
    .min(-12 * 60)
    .max(14 * 60)
    .optional(),
});

function isKnown(timeZone: string): boolean {
  try {
    // Some versions of Node take an offset, of any size, for a zone.
    return /^[a-z]/i.test(new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone);
  } catch {
    return false;
  }
}

/** As "-03:30". */
function writeOffset(minutes: number): string {
  const parts = [Math.floor(Math.abs(minutes) / 60), Math.abs(minutes) % 60];
  return (minutes < 0 ? "-" : "+") + parts.map((part) => String(part).padStart(2, "0")).join(":");
}

export function zoneOf(place: z.infer<typeof Place> | null | undefined): string {
  const { timeZone, utcOffset } = place ?? {};
  if (timeZone !== undefined && isKnown(timeZone)) return timeZone;
  if (utcOffset !== undefined) return writeOffset(utcOffset);
  if (timeZone === undefined) return "UTC";
  throw new Problem("unknown-time-zone");
}
