import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { Flame } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslator } from "@/ui/translator";
import { useTRPC } from "@/client/trpc";
import type { Game } from "./game";
import { KINDS } from "./kinds";

/** Whether a finished game has guesses of the player's to compare. */
const isCompared = ({ mode, secret, turns, clues }: Game) =>
  mode === "player-guesses" && secret !== null && turns.length > 0 && clues.length === 0;

export const useHighlights = (game: Game) =>
  useQuery(
    useTRPC().review.highlights.queryOptions(
      { gameId: game.id },
      { enabled: isCompared(game), staleTime: "static" },
    ),
  ).data;

interface Comparison {
  who: string;
  count: number;
  found: boolean;
}

/** A square for each guess. The one that found the word is lit. */
function Guesses({ who, count, found }: Comparison) {
  return (
    <>
      <dt className="text-right">{who}</dt>
      <dd className="flex items-center gap-0.5 font-serif font-semibold roomy:gap-1">
        {Array.from({ length: count }, (_, at) => (
          <span
            key={at}
            className={clsx(
              "h-3 w-3 min-w-0 rounded-xs roomy:size-4",
              found && at === count - 1 ? "bg-in" : "bg-edge",
            )}
          />
        ))}
        <span className="pl-1">{count}</span>
      </dd>
    </>
  );
}

function Figure({ name, children }: { name: string; children: ReactNode }) {
  return (
    <p className="grid shrink-0 justify-items-center text-[11px] leading-3 text-faded roomy:text-sm">
      <strong className="flex items-center font-serif text-xl leading-6 font-semibold text-ink roomy:text-2xl">
        {children}
      </strong>{" "}
      {name}
    </p>
  );
}

/** The player's guesses beside their opponent's or else the computer's, and their skill and luck. It keeps its height while they are worked out. */
export function GuessTally({ game, opponent }: { game: Game; opponent?: Comparison }) {
  const t = useTranslator();
  const highlights = useHighlights(game);
  if (!isCompared(game)) return null;
  const { par, streak, skill = null, luck } = highlights ?? {};
  return (
    <div className="flex min-h-9 items-center justify-center gap-3 text-sm leading-4.5 roomy:min-h-12 roomy:gap-4 roomy:text-base roomy:leading-6">
      {highlights && (
        <dl aria-label={t("ending.guesses")} className="grid min-w-0 grid-cols-[auto_minmax(0,1fr)] gap-x-2">
          <Guesses who={t("common.you")} count={game.turns.length} found={game.status === "solved"} />
          {opponent ? (
            <Guesses {...opponent} />
          ) : (
            par && <Guesses who={t("game.theComputer")} count={par} found />
          )}
        </dl>
      )}
      {skill !== null && (
        <>
          <Figure name={t("ending.skill")}>{skill}</Figure>
          <Figure name={t("ending.luck")}>{luck}</Figure>
        </>
      )}
      {!KINDS[game.kind].Streak && (streak ?? 0) > 1 && (
        <Figure name={t("ending.inARow")}>
          <Flame size={16} />
          {streak}
        </Figure>
      )}
    </div>
  );
}
