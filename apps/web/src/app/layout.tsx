import type { Metadata, Viewport } from "next";
import type { ReactNode } from "react";
import { ApiProvider } from "@/features/api/provider";
import { Body } from "@/features/shell/body";
import { Shell } from "@/features/shell/shell";
import { api } from "@/server/api/caller";
import "./globals.css";

export const metadata: Metadata = {
  title: { default: "Jotto", template: "%s · Jotto" },
  description: "Guess the secret word. Each guess tells you only how many letters it shares.",
};

export const viewport: Viewport = {
  themeColor: [
    { media: "(prefers-color-scheme: light)", color: "#f4eddc" },
    { media: "(prefers-color-scheme: dark)", color: "#181613" },
  ],
  interactiveWidget: "resizes-content",
};

export default async function Layout({ children }: { children: ReactNode }) {
  // The frame must stand even when the database does not, so that the error page has one.
  const me = await (await api()).account.me().catch(() => null);
  return (
    <html lang="en">
      <Body>
        <ApiProvider>
          <Shell name={me?.name ?? null}>{children}</Shell>
        </ApiProvider>
      </Body>
    </html>
  );
}
