"use client";

import { Button } from "@/ui/button";
import { Page } from "@/ui/page";
import { useTranslator } from "@/ui/translator";

export function PageError({ error }: { error: Error & { digest?: string } }) {
  const t = useTranslator();
  return (
    <Page narrow title={t("shell.pageDidNotLoad")} lead={t("shell.tryAgainInAMoment")}>
      <Button look="primary" onClick={() => location.reload()}>
        {t("common.tryAgain")}
      </Button>
      {error.digest && (
        <p className="text-sm text-faded">{t("shell.ifYouReportThis", { code: error.digest })}</p>
      )}
    </Page>
  );
}
