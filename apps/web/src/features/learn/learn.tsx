"use client";

import type { Language } from "@jotto/words/languages";
import { Notice } from "@/ui/notice";
import { Page, Section } from "@/ui/page";
import { RowButton, RowLink, Rows } from "@/ui/row-link";
import { PERSONAL } from "@/client/device";
import { useFromPage } from "@/client/freshness";
import { useTRPC, useTRPCClient, type Outputs } from "@/client/trpc";
import { useRemembered } from "@/client/use-remembered";
import { useStart } from "@/client/use-start";
import { DIFFICULTY_NAMES } from "../play/vocabulary";
import { LanguageChoice } from "../words/languages";

const STEPS = {
  easy: "Take one row at a time.",
  medium: "Compare two rows.",
  hard: "Suppose, and see what breaks.",
};

export function Learn({ initial }: { initial: Outputs["puzzle"]["progress"] }) {
  const levels = useFromPage(useTRPC().puzzle.progress.queryOptions(), initial).data;
  const [language, setLanguage] = useRemembered<Language>(`${PERSONAL}puzzle.language`, "en");
  const { start, failure } = useStart("play", useTRPCClient().puzzle.start.mutate);
  return (
    <Page narrow title="Learn">
      <Rows>
        <RowLink href="/learn/first-game" title="Guided game" note="Learn Jotto in two minutes." />
      </Rows>
      <Section title="Puzzles" lead="A few scored guesses settle every letter. Find the word in three tries.">
        <LanguageChoice value={language} onChange={setLanguage} />
        <Rows>
          {levels.map(({ level, unaided, open }) => {
            const openId = open.find((puzzle) => puzzle.language === language)?.id;
            const row = {
              title: DIFFICULTY_NAMES[level],
              note: `${STEPS[level]}${unaided > 0 ? ` You have solved ${unaided} without help.` : ""}`,
            };
            return openId ? (
              <RowLink key={level} {...row} aside="Continue" href={`/play/${openId}`} />
            ) : (
              <RowButton key={level} {...row} aside="Play" onClick={() => start({ level, language })} />
            );
          })}
          <RowLink
            href={`/learn/sheet?language=${language}`}
            title="Print six puzzles"
            note="The answers come on a second page."
          />
        </Rows>
        <Notice>{failure}</Notice>
      </Section>
      <Rows>
        <RowLink
          href="/analysis"
          title="Analysis board"
          note="Enter any guesses and scores, and see what follows."
        />
      </Rows>
    </Page>
  );
}
