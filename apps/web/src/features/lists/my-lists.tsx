"use client";

import { useQuery } from "@tanstack/react-query";
import { ButtonLink } from "@/ui/button";
import { LocalTime } from "@/ui/local-time";
import { Page, Section } from "@/ui/page";
import { plural } from "@/ui/plural";
import { RowLink, Rows } from "@/ui/row-link";
import { useFromPage } from "../api/freshness";
import { useTRPC, type Outputs } from "../api/trpc";
import { describeWords } from "../words/word-list";

export function MyLists({ signedIn, initial }: { signedIn: boolean; initial: Outputs["list"]["mine"] }) {
  const { lists, quota } = useFromPage(useTRPC().list.mine.queryOptions(), initial).data;
  const { data: past = [] } = useQuery(useTRPC().class.past.queryOptions(undefined, { gcTime: 0 }));
  const words = lists.reduce((sum, list) => sum + list.wordCount, 0);
  return (
    <Page
      title="My lists"
      lead="Play with your own words: this week’s spellings, or another language. A list is private until you share it with a class."
    >
      <Section>
        {lists.length === 0 ? (
          <p>No lists yet. Bring a text file or a spreadsheet, or just paste some words.</p>
        ) : (
          <Rows>
            {lists.map((list) => (
              <RowLink
                key={list.id}
                href={`/lists/${list.id}`}
                title={list.name}
                note={describeWords(list)}
                aside={list.shareId && "Shared"}
              />
            ))}
          </Rows>
        )}
        <ButtonLink look="primary" href="/lists/new" className="sm:self-start">
          {signedIn ? "Add a list" : "Sign in to add a list"}
        </ButtonLink>
      </Section>
      {past.length > 0 && (
        <Section title="Results of deleted lists">
          <Rows>
            {past.map(({ id, name, createdAt }) => (
              <RowLink
                key={id}
                href={`/lists/results/${id}`}
                title={name}
                note={<LocalTime iso={createdAt} />}
              />
            ))}
          </Rows>
        </Section>
      )}
      <p className="text-sm text-faded">
        Using {lists.length} of {plural(quota.lists, "list")}, and {words.toLocaleString("en")} of{" "}
        {plural(quota.words, "word")}.
      </p>
    </Page>
  );
}
