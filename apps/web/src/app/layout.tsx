import type { Metadata, Viewport } from "next";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { followPreferences, keepEarlyKeys, keepInstallPrompt } from "@/client/before-paint";
import { ApiProvider } from "@/client/provider";
import { Body, Shell } from "@/features/shell/shell";
import type { Viewer } from "@/features/shell/viewer";
import { api, pageLocale } from "@/server/api/caller";
import { factsOf } from "@/server/platform/request-facts";
import { sans, serif } from "./fonts";
import "./globals.css";
import { NAME, PAPER } from "./identity";
import { withMessages } from "./messages";
import { describePage } from "./metadata";

const describeSite = describePage<void>((t) => ({
  title: NAME,
  description: t("preview.guessTheSecretWord"),
}));

export async function generateMetadata(): Promise<Metadata> {
  return {
    ...(await describeSite()),
    title: { default: NAME, template: `%s · ${NAME}` },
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

const Frame = withMessages("frame", ({ me, children }: { me?: Viewer; children: ReactNode }) => (
  <ApiProvider>
    <Shell initial={me}>{children}</Shell>
  </ApiProvider>
));

export default async function Layout({ children }: { children: ReactNode }) {
  // The service worker's copy is shown to any later user of the device, so it names no viewer, not even a guest.
  const isForAnyone = (await headers()).has("x-jotto-stored-page");
  // The layout must render while the database is down, so that the error page can.
  const me = isForAnyone ? undefined : await (await api()).account.me().catch(() => undefined);
  const nonce = /'nonce-(.+?)'/.exec((await headers()).get("content-security-policy") ?? "")?.[1];
  const locale = await pageLocale();
  return (
    // A browser's translator rewrites `lang`, so scripts read `data-locale`.
    <html
      lang={locale}
      data-locale={locale}
      className={`${sans.variable} ${serif.variable}`}
      suppressHydrationWarning
    >
      <head>
        <script nonce={nonce} suppressHydrationWarning dangerouslySetInnerHTML={{ __html: BEFORE_PAINT }} />
      </head>
      <Body>
        <Frame me={me}>{children}</Frame>
      </Body>
    </html>
  );
}
