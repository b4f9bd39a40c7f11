import type { Metadata, Viewport } from "next";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { followPreferences, keepEarlyKeys, keepInstallPrompt } from "@/client/before-paint";
import { ApiProvider } from "@/client/provider";
import { Body, Shell } from "@/features/shell/shell";
import { api } from "@/server/api/caller";
import { factsOf } from "@/server/platform/request-facts";
import { sans, serif } from "./fonts";
import "./globals.css";
import { DESCRIPTION, PAPER } from "./identity";
import { preview } from "./preview";

export async function generateMetadata(): Promise<Metadata> {
  return {
    ...preview("Jotto", DESCRIPTION),
    title: { default: "Jotto", template: "%s · Jotto" },
    // A preview's picture needs a whole address, and only the request knows the site's.
    metadataBase: factsOf(await headers()).origin,
  };
}

export const viewport: Viewport = {
  themeColor: [
    { media: "(prefers-color-scheme: light)", color: PAPER.light },
    { media: "(prefers-color-scheme: dark)", color: PAPER.dark },
  ],
  interactiveWidget: "resizes-content",
};

const BEFORE_PAINT = `(${String(followPreferences)})(${JSON.stringify(PAPER)});(${String(keepEarlyKeys)})();(${String(keepInstallPrompt)})()`;

export default async function Layout({ children }: { children: ReactNode }) {
  // The service worker's copy is for whoever comes next, and so does not even say that nobody is signed in.
  const isForAnyone = (await headers()).has("x-jotto-stored-page");
  // The frame must stand even when the database does not, so that the error page has one.
  const me = isForAnyone ? undefined : await (await api()).account.me().catch(() => undefined);
  const nonce = /'nonce-(.+?)'/.exec((await headers()).get("content-security-policy") ?? "")?.[1];
  return (
    <html lang="en" className={`${sans.variable} ${serif.variable}`} suppressHydrationWarning>
      <head>
        <script nonce={nonce} suppressHydrationWarning dangerouslySetInnerHTML={{ __html: BEFORE_PAINT }} />
      </head>
      <Body>
        <ApiProvider>
          <Shell initial={me}>{children}</Shell>
        </ApiProvider>
      </Body>
    </html>
  );
}
