import { CardLink } from "@/ui/card";
import { Figures } from "@/ui/figures";
import { useTranslator } from "@/ui/translator";
import { usePreloadedQuery } from "@/client/freshness";
import { useTRPC, type Outputs } from "@/client/trpc";
import { TilePicture } from "../board/tile-picture";
import { useToday } from "../play/today";
import { useWordLanguage } from "../shell/viewer";
import { BesideTheComputer } from "./beside-the-computer";
import { Habit } from "./habit";
import { Skill } from "./skill";

type Report = Outputs["progress"]["get"];

const POLL_MS = 1000;

/** Only those that there is something to say of. */
function Records({ winsInARow, puzzles, puzzleRating, stump }: Report) {
  const t = useTranslator();
  const days = useToday(useWordLanguage()).data?.streak ?? 0;
  const figures = {
    ...(winsInARow > 1 && { [t("me.winsInARow")]: winsInARow }),
    ...(puzzles > 0 && { [t("me.puzzleRating")]: puzzleRating }),
    ...(stump.won + stump.lost > 0 && {
      [t("me.stumpedTheComputer")]: `${stump.won}/${stump.won + stump.lost}`,
    }),
    ...(days > 0 && { [t("me.dailyStreak")]: days }),
  };
  return Object.keys(figures).length > 0 && <Figures figures={figures} className="py-1 sm:col-span-2" />;
}

export function Progress({ initial }: { initial: Report }) {
  const t = useTranslator();
  const options = useTRPC().progress.get.queryOptions(undefined, {
    refetchInterval: ({ state }) => (state.data?.pending ? POLL_MS : false),
  });
  const { data } = usePreloadedQuery(options, initial);
  const { games, habit, pending } = data;
  return (
    <div className="grid grid-cols-1 gap-3 sm:grid-cols-2 sm:gap-4">
      {games.length > 0 && <Skill games={games} />}
      <BesideTheComputer games={games} />
      {games.length + pending === 0 && (
        <div className="sm:col-span-2">
          <CardLink
            urgent
            href="/"
            picture={<TilePicture rows={["__★", "_★★", "★★★"]} className="text-[0.7em]" />}
            title={t("me.seeYourselfGetBetter")}
            note={t("me.skillWillBeDrawnHere")}
            action={t("me.play")}
          />
        </div>
      )}
      {pending > 0 && (
        <p role="status" className="text-sm text-faded sm:col-span-2">
          {t("me.goingOverYourGames")}
        </p>
      )}
      <Records {...data} />
      {habit && <Habit {...habit} />}
    </div>
  );
}
