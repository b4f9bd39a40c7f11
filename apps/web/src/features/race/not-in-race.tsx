"use client";

import { ButtonLink } from "@/ui/button";
import { Page } from "@/ui/page";
import { useTranslator } from "@/ui/translator";

export function NotInRace({ code }: { code?: string | null }) {
  const t = useTranslator();
  return (
    <Page narrow title={t("race.youAreNotInIt")} lead={t("race.joinWithItsCode")}>
      <ButtonLink look="primary" href={`/join/${code ?? ""}`}>
        {t("race.join")}
      </ButtonLink>
    </Page>
  );
}
