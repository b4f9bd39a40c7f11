"use client";

import { languageOf } from "@jotto/words/languages";
import { Button, ButtonLink } from "@/ui/button";
import { Field } from "@/ui/fields";
import { Form } from "@/ui/form";
import { LinkBox } from "@/ui/link-box";
import { Notice } from "@/ui/notice";
import { Page, Section } from "@/ui/page";
import { WordTiles } from "../board/tiles";
import { useFromPage } from "@/client/freshness";
import { useTRPC, useTRPCClient, type Outputs } from "@/client/trpc";
import { useStart } from "@/client/use-start";
import { RulesInBrief } from "../board/rules-in-brief";
import { Results } from "./results";
import { describeRules } from "../play/vocabulary";

export function Challenge({ initial }: { initial: Outputs["challenge"]["get"] }) {
  const trpc = useTRPC();
  const challengeId = initial.id;
  const { yours, maker, rules, game, needsName, revealed } = useFromPage(
    trpc.challenge.get.queryOptions({ challengeId }, { refetchInterval: 15_000 }),
    initial,
  ).data;
  const { start, busy, failure } = useStart("play", useTRPCClient().challenge.start.mutate);

  return (
    <Page
      narrow
      title={yours ? "Your challenge" : `${maker ?? "A friend"} challenges you`}
      lead={`${describeRules(rules)}, and one try each.`}
    >
      {yours && (
        <Section>
          <LinkBox
            label="Send this link. It reveals nothing of the word."
            path={`/challenge/${challengeId}`}
          />
        </Section>
      )}
      {revealed ? (
        <Section title="Results">
          <WordTiles word={revealed.word} />
          <Results {...revealed} />
          <ButtonLink href="/friends">Make a new challenge</ButtonLink>
        </Section>
      ) : (
        <Section>
          <Form onSubmit={(field) => start({ challengeId, name: field("name").trim() })}>
            {needsName && !game && (
              <Field
                label="Your name"
                name="name"
                hint="Optional. It is shown in the results."
                autoComplete="given-name"
              />
            )}
            <Button type="submit" look="primary" busy={busy}>
              {game ? "Continue" : "Start guessing"}
            </Button>
            <Notice>{failure}</Notice>
          </Form>
          <RulesInBrief language={languageOf(rules.language)} />
        </Section>
      )}
    </Page>
  );
}
