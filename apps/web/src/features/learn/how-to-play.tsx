"use client";

import { ButtonLink } from "@/ui/button";
import { Link } from "@/ui/link";
import { Page, Section } from "@/ui/page";
import { useTranslator } from "@/ui/translator";
import { HiddenWords, RulesInBrief, StumpInBrief } from "../board/rules-in-brief";

export function HowToPlay() {
  const t = useTranslator();
  return (
    <Page narrow title={t("title.howToPlay")} lead={t("learn.theGameBehindWordle")}>
      <Section>
        <RulesInBrief />
        <HiddenWords />
        <StumpInBrief />
        <p>{t("learn.learnTheRestByDoing")}</p>
      </Section>
      <ButtonLink look="primary" href="/learn/first-game">
        {t("learn.playAGuidedGame")}
      </ButtonLink>
      <Link className="link justify-self-center text-sm" href="/credits">
        {t("title.whereTheWordsComeFrom")}
      </Link>
    </Page>
  );
}
