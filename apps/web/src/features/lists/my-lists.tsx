"use client";

import { MAX_LENGTH } from "@jotto/engine/rules";
import { ButtonLink } from "@/ui/button";
import { Page, Section } from "@/ui/page";
import { plural } from "@/ui/plural";
import { RowLink, Rows } from "@/ui/row-link";
import { useFromPage } from "@/client/freshness";
import { useTRPC, type Outputs } from "@/client/trpc";
import { describeWords, shortWordsIn } from "../words/word-list";

export function MyLists({ signedIn, initial }: { signedIn: boolean; initial: Outputs["list"]["mine"] }) {
  const { lists, quota } = useFromPage(useTRPC().list.mine.queryOptions(), initial).data;
  const words = lists.reduce((sum, list) => sum + shortWordsIn(list), 0);
  const isNearQuota = Math.max(lists.length / quota.lists, words / quota.words) >= 0.5;
  return (
    <Page
      title="My lists"
      lead="Play with your own words: this week’s spellings, or another language. A list is private until you share it, or set it for a class."
    >
      <Section>
        {lists.length === 0 ? (
          <p>No lists yet. Bring a Word file, a text file or a spreadsheet, or just paste some words.</p>
        ) : (
          <Rows>
            {lists.map((list) => (
              <RowLink
                key={list.id}
                href={`/lists/${list.id}`}
                title={list.name}
                note={describeWords(list)}
                aside={list.isSet ? "Set for a class" : list.shareId && "Shared"}
              />
            ))}
          </Rows>
        )}
        <div className="grid grid-cols-1 gap-2 sm:flex">
          <ButtonLink look="primary" href="/lists/new">
            {signedIn ? "Add a list" : "Sign in to add a list"}
          </ButtonLink>
          <ButtonLink href="/lists/ready">See the ready lists</ButtonLink>
        </div>
      </Section>
      {isNearQuota && (
        <p className="text-sm text-faded">
          Using {lists.length} of {plural(quota.lists, "list")}, and {words.toLocaleString("en")} of{" "}
          {plural(quota.words, "word")}. Words of over {MAX_LENGTH} letters do not count.
        </p>
      )}
    </Page>
  );
}
