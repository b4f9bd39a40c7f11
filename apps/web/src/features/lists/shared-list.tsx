// A list that is not the viewer's own: a ready one, or a colleague's.
"use client";

import { Button, ButtonLink } from "@/ui/button";
import { Notice } from "@/ui/notice";
import { Page, Section } from "@/ui/page";
import { useTranslator } from "@/ui/translator";
import { useTRPCClient, type Outputs } from "@/client/trpc";
import { useStart } from "@/client/use-start";
import { ClassesOfList } from "../classes/my-classes";
import { StartButton } from "../play/start-button";
import { withReturnTo } from "../shell/return-to";
import { useAccountName } from "../shell/viewer";
import { describeAges, describeWords } from "../words/word-list";

type List = Outputs["list"]["shared"];

function Words({ entries, wordCount, ready }: List) {
  const t = useTranslator();
  return (
    <Section
      title={t("words.words")}
      lead={
        entries.length < wordCount && t("lists.theseAreTheFirst", { shown: entries.length, count: wordCount })
      }
    >
      <ul lang={ready?.language} translate="no" className="grid grid-cols-1 gap-x-6 sm:grid-cols-2">
        {entries.map(({ word, clue }) => (
          <li key={word} className="flex items-baseline gap-3 border-t py-1.5 wrap-anywhere">
            <bdi className="min-w-24 shrink-0 font-semibold">{word}</bdi>{" "}
            <bdi className="text-sm text-faded">{clue}</bdi>
          </li>
        ))}
      </ul>
      {ready && <p className="text-sm text-faded">{t("lists.aLanguageModelChose")}</p>}
    </Section>
  );
}

export function SharedList({ list }: { list: List }) {
  const t = useTranslator();
  const { shareId, name, ready } = list;
  const signedIn = Boolean(useAccountName());
  const api = useTRPCClient();
  const copy = useStart("lists", async () => ({ id: (await api.list.copy.mutate({ shareId })).listId }));
  const look = ready ? "plain" : "primary";
  return (
    <Page
      title={name}
      lead={
        ready
          ? `${describeAges(t, ready.ages)} · ${describeWords(t, list)}`
          : `${describeWords(t, list)}. ${t("lists.takeACopy")}`
      }
    >
      <div className="grid grid-cols-2 gap-2 sm:flex sm:flex-wrap *:[[role=alert]]:col-span-2 *:[[role=alert]]:basis-full">
        {ready && (
          <>
            <StartButton
              choice={{
                mode: "player-guesses",
                difficulty: "easy",
                dictionaryId: shareId,
                bank: true,
                language: ready.language,
              }}
            >
              {t("lists.tryIt")}
            </StartButton>
            <ButtonLink href={`/friends?list=${shareId}`}>{t("lists.startARace")}</ButtonLink>
          </>
        )}
        {signedIn ? (
          <Button className="col-span-2" look={look} busy={copy.busy} onClick={() => copy.start(undefined)}>
            {t("lists.copyToMyLists")}
          </Button>
        ) : (
          <ButtonLink
            className="col-span-2"
            look={look}
            href={withReturnTo("/sign-in", `/lists/shared/${shareId}`)}
          >
            {ready ? t("lists.signInToSetOrCopy") : t("lists.signInToCopy")}
          </ButtonLink>
        )}
        <Notice>{copy.failure}</Notice>
      </div>
      {ready && signedIn && <ClassesOfList listId={shareId} />}
      <Words {...list} />
    </Page>
  );
}
