"use client";

import { useQuery } from "@tanstack/react-query";
import { CardLink } from "@/ui/card";
import { Page } from "@/ui/page";
import { useTranslator } from "@/ui/translator";
import { usePreloadedQuery } from "@/client/freshness";
import { useTRPC, type Outputs } from "@/client/trpc";
import type { PictureName } from "../board/examples";
import { TilePicture, WordPicture } from "../board/tile-picture";
import type { Viewer } from "../shell/viewer";
import { Progress } from "./progress";

const picture = (name: PictureName) => <WordPicture name={name} className="text-[0.85em]" />;

export function Me({ viewer, progress }: { viewer: Viewer; progress: Outputs["progress"]["get"] }) {
  const t = useTranslator();
  const trpc = useTRPC();
  const { name } = usePreloadedQuery(trpc.account.me.queryOptions(), viewer).data;
  const lists = useQuery(trpc.list.mine.queryOptions()).data?.lists.length;
  const classes = useQuery(trpc.class.mine.queryOptions(undefined, { enabled: name !== null })).data?.length;
  return (
    <Page title={t("me.me")} lead={name ? t("me.signedInAs", { name }) : t("me.youAreAGuest")}>
      <Progress initial={progress} />
      <div className="grid grid-cols-2 gap-2 sm:grid-cols-4 sm:gap-4">
        <CardLink
          upright
          href="/history"
          picture={picture("history")}
          title={t("title.history")}
          note={t("me.everyGameWithItsReview")}
        />
        <CardLink
          upright
          href="/lists"
          picture={picture("lists")}
          title={t("title.myLists")}
          note={lists ? t("me.youHaveLists", { count: lists }) : t("me.playWithYourOwnWords")}
        />
        <CardLink
          upright
          href="/settings"
          picture={picture("settings")}
          title={t("common.settings")}
          note={t("me.soundThemeAndNotifications")}
        />
        <CardLink
          upright
          picture={picture(name ? "account" : "guest")}
          {...(name
            ? { href: "/account", title: t("title.yourAccount"), note: t("me.namePasswordAndSigningOut") }
            : { href: "/sign-up", title: t("common.signUp"), note: t("me.keepYourGames") })}
        />
      </div>
      {Boolean(classes) && (
        <CardLink
          href="/teach"
          picture={<TilePicture rows={["ABC"]} className="text-[0.85em]" />}
          title={t("title.myClasses")}
          note={t("me.howYourPupilsAreDoing")}
        />
      )}
    </Page>
  );
}
