import type { Translator } from "@jotto/messages";
import clsx from "clsx";
import { Link } from "@/ui/link";
import { useTranslator } from "@/ui/translator";
import { meanOf, type Games } from "./skill";

const SHOWN = 10;

function describeWins(t: Translator, games: Games): string | null {
  const wins = games.filter(({ solved }) => solved);
  if (wins.length === 0) return null;
  return t(wins.length === 1 ? "me.yourWinTook" : "me.theseWinsTook", {
    yours: meanOf(wins.map(({ guesses }) => guesses)),
    theirs: meanOf(wins.map(({ par }) => par ?? 0)),
  });
}

/** A pair of bars for each of the latest games. Each opens its review. */
export function BesideTheComputer({ games }: { games: Games }) {
  const t = useTranslator();
  const shown = games.filter(({ par }) => par !== null).slice(-SHOWN);
  if (shown.length === 0) return null;
  const most = Math.max(...shown.flatMap(({ guesses, par }) => [guesses, par ?? 0]));
  const height = (guesses: number | null) => ({ height: `${(100 * (guesses ?? 0)) / most}%` });
  return (
    <section aria-label={t("me.youAndTheComputer")} className="sheet flex flex-col gap-2 p-3 sm:p-5">
      <div>
        <h2 className="text-lg leading-6">{t("me.youAndTheComputer")}</h2>
        <p className="text-sm leading-4.5 text-faded">{describeWins(t, shown)}</p>
      </div>
      <ol className="flex min-h-28 grow justify-center gap-0.5">
        {shown.map(({ gameId, guesses, par, solved }) => (
          <li key={gameId} className="grid max-w-14 min-w-0 flex-1">
            <Link
              href={`/review/${gameId}`}
              className="flex flex-col rounded-md px-0.5 pt-1 text-center text-xs hover:bg-wash"
            >
              <span className="sr-only">
                {t(solved ? "me.youTook" : "me.youLostAfter", { yours: guesses, theirs: par ?? 0 })}
              </span>
              <span aria-hidden className="relative grow border-b border-edge">
                <span
                  className={clsx(
                    "absolute bottom-0 left-0 w-3/5 rounded-t-sm",
                    solved ? "bg-in" : "border-2 border-b-0 border-faded",
                  )}
                  style={height(guesses)}
                />
                <span
                  className="absolute right-0.5 bottom-0 w-1/4 rounded-t-sm bg-edge"
                  style={height(par)}
                />
              </span>
              <span aria-hidden className="font-semibold tabular-nums">
                {solved ? guesses : "✕"}
              </span>
            </Link>
          </li>
        ))}
      </ol>
      <p aria-hidden className="flex justify-center gap-4 text-xs text-faded">
        <span>
          <span className="text-in">■</span> {t("me.yourGuesses")}
        </span>
        <span>
          <span className="text-edge">▮</span> {t("me.theComputersGuesses")}
        </span>
      </p>
    </section>
  );
}
