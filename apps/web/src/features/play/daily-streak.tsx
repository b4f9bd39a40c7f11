import { languageOf } from "@jotto/words/languages";
import { useTranslator } from "@/ui/translator";
import type { GameSummary } from "./game";
import { Streak, TimeToNextWord, useToday } from "./today";

export default function DailyStreak({ game }: { game: GameSummary }) {
  const t = useTranslator();
  const today = useToday(languageOf(game.rules.language)).data;
  return (
    <p className="flex min-h-5 items-center justify-center gap-4 text-sm roomy:text-base">
      {today && (
        <>
          <Streak today={today} />
          <span>{t.rich("ending.nextWordIn", { time: () => <TimeToNextWord today={today} /> })}</span>
        </>
      )}
    </p>
  );
}
