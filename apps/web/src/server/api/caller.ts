import { translatorFor } from "@jotto/messages/catalogues";
import { TRPCError } from "@trpc/server";
import { headers } from "next/headers";
import { notFound, redirect } from "next/navigation";
import { cache } from "react";
import { createContext } from "@/server/http/context";
import { localeChosenFor } from "@/server/players/locale";
import { appRouter } from "./root";

const pageContext = cache(async () => {
  const context = createContext(await headers());
  const { facts } = context;
  // The layout must render even when the database is down.
  const chosen = await context
    .getViewer()
    .then((viewer) => localeChosenFor(viewer, facts.path))
    .catch(() => undefined);
  return { ...context, facts: { ...facts, locale: chosen ?? facts.locale } };
});

export const pageLocale = async () => (await pageContext()).facts.locale;

export const pageTranslator = async () => translatorFor(await pageLocale());

/** Server components call the same procedures as the browser does, and so see no more than it. */
export const api = cache(async () => appRouter.createCaller(await pageContext()));

/** Shows the not-found page for an address that names nothing of the viewer's. */
export function orNotFound(error: unknown): never {
  if (error instanceof TRPCError && ["NOT_FOUND", "BAD_REQUEST"].includes(error.code)) notFound();
  throw error;
}

/** Sends anyone who is not signed in to do so, and then back to `path`. */
export async function requireSignIn(path: string): Promise<string> {
  const { name } = await (await api()).account.me();
  return name ?? redirect(`/sign-in?next=${encodeURIComponent(path)}`);
}
