import type { Translator } from "@jotto/messages";
import { Button } from "@/ui/button";
import { CardLink } from "@/ui/card";
import { Page } from "@/ui/page";
import { useTranslator } from "@/ui/translator";
import { WordPicture } from "../board/tile-picture";
import { TableCard } from "../table/table-card";
import { loadFromServer, useConnection } from "./use-connection";

function whyItIsNeeded(t: Translator, page: string): string {
  if (page === "play") return t("offline.gameIsOnTheServer");
  if (page === "daily") return t("offline.dailyNeedsConnection");
  if (page === "leaderboard") return t("offline.leaderboardNeedsConnection");
  if (["friends", "duel", "race", "join", "challenge"].includes(page))
    return t("offline.matchesNeedConnection");
  if (["class", "teach"].includes(page)) return t("offline.classesNeedConnection");
  return t("offline.pageNeedsConnection");
}

/** `page` is the first part of the address. */
export function NeedsServer({ page }: { page: string }) {
  const t = useTranslator();
  const isConnected = useConnection();
  return (
    <Page
      narrow
      title={t("offline.noConnection")}
      lead={`${whyItIsNeeded(t, page)} ${t("offline.willOpenByItself")}`}
    >
      <div className="grid grid-cols-1 gap-2">
        <CardLink
          urgent
          href="/offline"
          picture={<WordPicture name="offline" className="text-[0.7em]" />}
          title={t("offline.playOffline")}
          note={t("offline.bothGamesAndPuzzles")}
          action={t("offline.play")}
        />
        <TableCard />
      </div>
      {isConnected && <Button onClick={loadFromServer}>{t("common.tryAgain")}</Button>}
    </Page>
  );
}
