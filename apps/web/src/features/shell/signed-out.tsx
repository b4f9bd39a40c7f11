"use client";

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { ButtonLink } from "@/ui/button";
import { Link } from "@/ui/link";
import { Page } from "@/ui/page";
import { useTranslator } from "@/ui/translator";
import { withReturnTo } from "./return-to";
import { useKnownViewer } from "./viewer";

const PLAYERS_OWN = /^\/(play|review|duel|race)\//;

/** Stands in for a page that says "not found", when the likely reason is a sign-in that has ended. */
export function UnlessSignedOut({ children }: { children: ReactNode }) {
  const t = useTranslator();
  const path = usePathname();
  if (!useKnownViewer()?.signedOut || !PLAYERS_OWN.test(path)) return children;
  return (
    <Page narrow title={t("notFound.youWereSignedOut")} lead={t("notFound.yourGamesAreSafe")}>
      <ButtonLink look="primary" href={withReturnTo("/sign-in", path)}>
        {t("common.signIn")}
      </ButtonLink>
      <Link className="link justify-self-center py-1" href="/">
        {t("notFound.playAsAGuest")}
      </Link>
    </Page>
  );
}
