"use client";

import { ButtonLink } from "@/ui/button";
import { LocalTime } from "@/ui/local-time";
import { Page, Sheet } from "@/ui/page";
import { RowLink, Rows } from "@/ui/row-link";
import { useFromPage } from "../api/freshness";
import { useTRPC, type Outputs } from "../api/trpc";
import { NewChallenge } from "../challenge/new-challenge";
import { NewDuel } from "../duel/new-duel";

interface Props {
  initial: Outputs["challenge"]["mine"];
  hasLists: boolean;
}

export function Friends({ initial, hasLists }: Props) {
  const { data: challenges } = useFromPage(useTRPC().challenge.mine.queryOptions(), initial);
  return (
    <Page title="Play with friends" lead="Send a link. Your friends need no account.">
      <div className="grid grid-cols-1 items-start gap-5 sm:grid-cols-2">
        <NewDuel />
        <NewChallenge />
      </div>
      <Sheet
        title="Class list"
        lead="Bring your own words, send the class one link, and watch a table of results fill."
      >
        <ButtonLink href={hasLists ? "/lists" : "/lists/new"} className="sm:self-start">
          Share a list
        </ButtonLink>
      </Sheet>
      {challenges.length > 0 && (
        <Sheet title="Your challenges">
          <Rows>
            {challenges.map(({ id, word, createdAt }) => (
              <RowLink
                key={id}
                href={`/challenge/${id}`}
                title={word}
                note={<LocalTime iso={createdAt} />}
                aside="Results"
              />
            ))}
          </Rows>
        </Sheet>
      )}
    </Page>
  );
}
