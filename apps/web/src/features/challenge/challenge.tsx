"use client";

import { languageOf } from "@jotto/words/languages";
import { Button, ButtonLink } from "@/ui/button";
import { Field } from "@/ui/fields";
import { Form } from "@/ui/form";
import { LinkBox } from "@/ui/link-box";
import { Notice } from "@/ui/notice";
import { Page, Section } from "@/ui/page";
import { useTranslator } from "@/ui/translator";
import { WordTiles } from "../board/tiles";
import { usePreloadedQuery } from "@/client/freshness";
import { useTRPC, useTRPCClient, type Outputs } from "@/client/trpc";
import { useStart } from "@/client/use-start";
import { RulesInBrief } from "../board/rules-in-brief";
import { Results } from "./results";
import { describeRules } from "../play/vocabulary";

export function Challenge({ initial }: { initial: Outputs["challenge"]["get"] }) {
  const t = useTranslator();
  const trpc = useTRPC();
  const challengeId = initial.id;
  const { yours, maker, rules, game, needsName, revealed } = usePreloadedQuery(
    trpc.challenge.get.queryOptions({ challengeId }, { refetchInterval: 15_000 }),
    initial,
  ).data;
  const { start, busy, failure } = useStart("play", useTRPCClient().challenge.start.mutate);

  const fromMaker = maker
    ? t("challenge.nameChallengesYou", { name: maker })
    : t("challenge.aFriendChallengesYou");
  return (
    <Page
      narrow
      title={yours ? t("challenge.yourChallenge") : fromMaker}
      lead={t("challenge.rulesAndOneTryEach", { rules: describeRules(t, rules) })}
    >
      {yours && (
        <Section>
          <LinkBox label={t("challenge.sendThisLink")} path={`/challenge/${challengeId}`} />
        </Section>
      )}
      {revealed ? (
        <Section title={t("challenge.results")}>
          <WordTiles word={revealed.word} />
          <Results {...revealed} />
          <ButtonLink href="/friends">{t("challenge.makeANewOne")}</ButtonLink>
        </Section>
      ) : (
        <Section>
          <Form onSubmit={(field) => start({ challengeId, name: field("name").trim() })}>
            {needsName && !game && (
              <Field
                label={t("common.yourName")}
                name="name"
                hint={t("challenge.nameIsOptional")}
                autoComplete="given-name"
              />
            )}
            <Button type="submit" look="primary" busy={busy}>
              {t(game ? "challenge.continue" : "challenge.startGuessing")}
            </Button>
            <Notice>{failure}</Notice>
          </Form>
          <RulesInBrief language={languageOf(rules.language)} />
        </Section>
      )}
    </Page>
  );
}
