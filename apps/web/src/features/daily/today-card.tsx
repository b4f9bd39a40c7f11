import { CardButton, CardLink } from "@/ui/card";
import { Notice } from "@/ui/notice";
import { useTranslator } from "@/ui/translator";
import { localZone } from "@/client/time-zone";
import { useTRPCClient } from "@/client/trpc";
import { useStart } from "@/client/use-start";
import { TilePicture } from "../board/tile-picture";
import { Streak, useToday } from "../play/today";
import { describeStanding } from "../play/vocabulary";
import { useWordLanguage } from "../shell/viewer";

/** For the home page: one tap plays it, or shows how everyone did. */
export function TodayCard() {
  const t = useTranslator();
  const language = useWordLanguage();
  const today = useToday(language).data;
  const { start, failure } = useStart("play", useTRPCClient().daily.start.mutate);
  const game = today?.game;
  const card = {
    title: today ? t("game.dailyWordNumber", { number: today.number }) : t("common.dailyWord"),
    note: (
      <>
        <span className="mr-2">
          {game
            ? describeStanding(t, game)
            : t(today?.streak ? "daily.keepItGoing" : "daily.oneWordForEveryone")}
        </span>{" "}
        {today && <Streak today={today} />}
      </>
    ),
  };
  // The word itself stays off a page that a friend may see over a shoulder.
  const picture = <TilePicture rows={[game?.status === "solved" ? "★" : "?"]} className="text-2xl" />;
  return (
    <>
      {game && game.status !== "playing" ? (
        <CardLink {...card} picture={picture} action={t("daily.results")} href="/daily" />
      ) : (
        <CardButton
          {...card}
          picture={picture}
          action={t(game ? "daily.continue" : "daily.play")}
          urgent
          onClick={() => start({ ...localZone(), language })}
        />
      )}
      <Notice>{failure}</Notice>
    </>
  );
}
