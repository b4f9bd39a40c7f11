import clsx from "clsx";
import { Flame } from "lucide-react";
import type { Highlights } from "./ending-wording";
import type { Game } from "./game";
import { KINDS } from "./kinds";

/** A square for each guess. The one that found the word is lit. */
function Guesses({ who, count, found }: { who: string; count: number; found: boolean }) {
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

/** The player's guesses beside the computer's for the same word. It keeps its height while they are being counted. */
export function GuessTally({ game, highlights }: { game: Game; highlights?: Highlights }) {
  const { par, streak } = highlights ?? {};
  return (
    <div className="flex min-h-9 items-center justify-center gap-4 text-sm leading-4.5 roomy:min-h-12 roomy:text-base roomy:leading-6">
      {highlights && (
        <dl aria-label="Guesses" className="grid min-w-0 grid-cols-[auto_minmax(0,1fr)] gap-x-2">
          <Guesses who="You" count={game.turns.length} found={game.status === "solved"} />
          {par && <Guesses who="Computer" count={par} found />}
        </dl>
      )}
      {!KINDS[game.kind].Streak && (streak ?? 0) > 1 && (
        <p className="grid shrink-0 justify-items-center text-xs font-semibold roomy:text-base">
          <Flame size={18} />
          {`${streak} in a row`}
        </p>
      )}
    </div>
  );
}
