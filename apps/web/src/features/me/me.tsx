"use client";

import { useQuery } from "@tanstack/react-query";
import { CardLink } from "@/ui/card";
import { Page } from "@/ui/page";
import { plural } from "@/ui/plural";
import { useFromPage } from "@/client/freshness";
import { useTRPC, type Outputs } from "@/client/trpc";
import { TilePicture } from "../board/tile-picture";
import type { Viewer } from "../shell/viewer";
import { Progress } from "./progress";

const picture = (...rows: string[]) => <TilePicture rows={rows} className="text-[0.85em]" />;

export function Me({ viewer, progress }: { viewer: Viewer; progress: Outputs["progress"]["get"] }) {
  const trpc = useTRPC();
  const { name } = useFromPage(trpc.account.me.queryOptions(), viewer).data;
  const lists = useQuery(trpc.list.mine.queryOptions()).data?.lists.length;
  const classes = useQuery(trpc.class.mine.queryOptions(undefined, { enabled: name !== null })).data?.length;
  return (
    <Page
      title="Me"
      lead={name ? `Signed in as ${name}.` : "You are a guest. Your games are tied to this browser."}
    >
      <Progress initial={progress} />
      <div className="grid grid-cols-2 gap-2 sm:grid-cols-4 sm:gap-4">
        <CardLink
          upright
          href="/history"
          picture={picture("WOke2", "WORD")}
          title="History"
          note="Every game, with its review."
        />
        <CardLink
          upright
          href="/lists"
          picture={picture("my__", "list")}
          title="My lists"
          note={lists ? `You have ${plural(lists, "list")}.` : "Play with your own words."}
        />
        <CardLink
          upright
          href="/settings"
          picture={picture("ON_", "off")}
          title="Settings"
          note="Sound, theme and notifications."
        />
        <CardLink
          upright
          picture={picture(name ? "YOU" : "you")}
          {...(name
            ? { href: "/account", title: "Your account", note: "Name, password and signing out." }
            : { href: "/sign-up", title: "Sign up", note: "Keep your games on any device." })}
        />
      </div>
      {Boolean(classes) && (
        <CardLink
          href="/teach"
          picture={picture("ABC")}
          title="My classes"
          note="Your pupils, and how they are doing."
        />
      )}
    </Page>
  );
}
