import { languageOf } from "@jotto/words/languages";
import { useQuery } from "@tanstack/react-query";
import { Check } from "lucide-react";
import { useTranslator } from "@/ui/translator";
import { localZone } from "@/client/time-zone";
import { useTRPC } from "@/client/trpc";
import { inCapitals } from "../board/tiles";
import type { Game } from "./game";
import { describeBrief } from "./stump-wording";

/** No move says that the record has changed, so it is read again whenever it is shown. */
export const useStumpRecord = (language?: string) =>
  useQuery(
    useTRPC().game.stumpRecord.queryOptions(
      { ...localZone(), language: languageOf(language) },
      { gcTime: 0 },
    ),
  ).data;

/** Today's brief, and the player's wins and best words once there are any. */
export function StumpRecord({ game }: { game: Game }) {
  const t = useTranslator();
  const record = useStumpRecord(game.rules.language);
  const { won = 0, lost = 0, best = [], briefBest } = record ?? {};
  return (
    <section
      aria-label={t("stump.yourRecord")}
      className="grid min-h-16 content-center gap-0.5 rounded-lg bg-wash px-2 py-1.5 text-center text-[13px] leading-4 roomy:gap-1 roomy:p-3 roomy:text-base roomy:leading-6"
    >
      {record && (
        <p>
          <span>{t("stump.todaysBrief")} </span>
          <strong>{describeBrief(t, record.brief)}</strong>
        </p>
      )}
      {briefBest && (
        <p className="flex items-center justify-center gap-1">
          <Check size={14} strokeWidth={3} />
          {t("stump.briefDoneWith", { word: inCapitals(briefBest.word), count: briefBest.guesses })}
        </p>
      )}
      {won + lost > 0 && <p className="font-semibold">{t("stump.youAndComputer", { won, lost })}</p>}
      {best.length > 0 && (
        <ul
          aria-label={t("stump.yourBestWords")}
          className="flex flex-wrap items-center justify-center gap-x-1.5"
        >
          <li aria-hidden className="text-faded">
            {t("stump.bestWords")}
          </li>
          {best.map(({ gameId, word, guesses: count }) => (
            <li
              key={gameId}
              translate="no"
              title={t("count.guesses", { count })}
              className={`rounded-sm border px-1 font-semibold ${gameId === game.id ? "border-ink bg-highlight" : "bg-sheet"}`}
            >
              {`${inCapitals(word)} ${count}`}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
