// Which language a page is in, where somebody has chosen that.
import type { Prisma } from "@jotto/database";
import { findLocale, type Locale } from "@jotto/messages";
import type { Viewer } from "@/server/accounts/sessions";
import { db } from "@/server/platform/runtime";

async function localeOfClass(where: Prisma.ClassWhereInput): Promise<Locale | undefined> {
  const found = await db().class.findFirst({
    where,
    select: { locale: true },
    orderBy: { createdAt: "desc" },
  });
  return findLocale(found?.locale);
}

/** A class's own pages are in its language, whatever else has been chosen on the device. */
async function localeOfClassAt(path: string, viewer: Viewer | null): Promise<Locale | undefined> {
  const [, page, id] = /^\/(class|play|review|race)\/([\w-]+)$/.exec(path) ?? [];
  if (page === "class") return localeOfClass({ OR: [{ link: id }, { id }] });
  if (!page || !viewer) return undefined;
  const here = page === "race" ? { seats: { some: { matchId: id } } } : { games: { some: { id } } };
  return localeOfClass({ pupils: { some: { deviceId: viewer.id, ...here } } });
}

/** Elsewhere the player's own choice comes first, and then that of a class whose pupil is at this device. */
export async function localeChosenFor(viewer: Viewer | null, path: string): Promise<Locale | undefined> {
  if (path === "/admin") return "en";
  if (!viewer) return localeOfClassAt(path, viewer);
  const player = await db().player.findUnique({
    where: { id: viewer.id },
    select: { locale: true, pupilsHere: { select: { id: true }, take: 1 } },
  });
  const isPupil = Boolean(player?.pupilsHere.length);
  const own = findLocale(player?.locale);
  if (!isPupil && !path.startsWith("/class/")) return own;
  return (
    (await localeOfClassAt(path, viewer)) ??
    own ??
    localeOfClass({ closedAt: null, locale: { not: null }, pupils: { some: { deviceId: viewer.id } } })
  );
}
