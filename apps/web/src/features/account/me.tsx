"use client";

import { Page } from "@/ui/page";
import { RowLink, Rows } from "@/ui/row-link";
import { useFromPage } from "@/client/freshness";
import { useTRPC } from "@/client/trpc";
import type { Viewer } from "../shell/viewer";

export function Me({ initial }: { initial: Viewer }) {
  const { name } = useFromPage(useTRPC().account.me.queryOptions(), initial).data;
  return (
    <Page
      narrow
      title="Me"
      lead={
        name ? `Signed in as ${name}.` : "You are playing as a guest. Your games are tied to this browser."
      }
    >
      <Rows>
        <RowLink href="/history" title="History" note="Your games, their reviews and your figures." />
        <RowLink href="/lists" title="My lists" note="Your own words, and their clues." />
        <RowLink href="/teach" title="My classes" note="Your pupils, and how they are doing." />
        {name ? (
          <RowLink
            href="/account"
            title="Your account"
            note="Name, password, recovery code and signing out."
          />
        ) : (
          <RowLink href="/sign-up" title="Sign up" note="Keep your games, and play on from any device." />
        )}
      </Rows>
    </Page>
  );
}
