"use client";

import { ButtonLink } from "@/ui/button";
import { Page } from "@/ui/page";
import { useHydrated } from "@/ui/use-hydrated";
import { useTranslator } from "@/ui/translator";
import { classLeftLately } from "@/client/class-link";
import { UnlessSignedOut } from "./signed-out";

export function NotFound({ reason }: { reason?: string }) {
  const t = useTranslator();
  const classPath =
    useHydrated() && !reason && /^\/(play|review)\//.test(location.pathname) && classLeftLately();
  return (
    <UnlessSignedOut>
      {classPath ? (
        <Page narrow title={t("notFound.gameIsNotHere")} lead={t("notFound.goBackToYourClass")}>
          <ButtonLink look="primary" href={classPath}>
            {t("notFound.backToMyClass")}
          </ButtonLink>
        </Page>
      ) : (
        <Page narrow title={t("notFound.nothingOnThisPage")} lead={reason ?? t("notFound.linkMayBeMistyped")}>
          <ButtonLink look="primary" href="/">
            {t("notFound.playAGame")}
          </ButtonLink>
        </Page>
      )}
    </UnlessSignedOut>
  );
}
