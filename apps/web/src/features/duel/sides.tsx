import type { Spelling } from "@jotto/engine";
import clsx from "clsx";
import { Eye, EyeOff } from "lucide-react";
import { asClock } from "@/ui/countdown";
import { useTranslator } from "@/ui/translator";
import { inCapitals } from "../board/tiles";
import { useTRPC } from "@/client/trpc";
import { useRemembered } from "@/client/use-remembered";
import { Clock } from "../board/clock";
import { keepFocus } from "../board/page-keys";
import type { Duel } from "./duel";

function SideClock({ duel, yours }: { duel: Duel; yours: boolean }) {
  const t = useTranslator();
  const queryKey = useTRPC().duel.get.queryKey({ duelId: duel.id });
  const { clockMs } = yours ? duel.you : duel.opponent;
  if (clockMs === null) return null;
  const label = t(yours ? "duel.yourTime" : "duel.theirTime");
  const endsAt = duel.yourTurn === yours && duel.deadline;
  return (
    <span className={clsx("rounded-sm px-1 font-semibold", endsAt && "bg-ink text-paper")}>
      {endsAt ? (
        <Clock {...{ label, endsAt, queryKey }} />
      ) : (
        <span role="timer" aria-label={label} className="tabular-nums">
          {asClock(Math.ceil(clockMs / 1000))}
        </span>
      )}
    </span>
  );
}

/** One line for the two players: your word and clock, and whether they are there, with theirs. */
export function Sides({ duel, spelling }: { duel: Duel; spelling: Spelling }) {
  const t = useTranslator();
  const [hidden, setHidden] = useRemembered("duel.hidesWord", false);
  const { yourWord, opponent, opponentHere } = duel;
  const Icon = hidden ? EyeOff : Eye;
  return (
    <div className="-mb-1 flex flex-wrap items-center justify-end gap-x-1 px-1 text-[13px] md:text-base">
      <SideClock duel={duel} yours />
      <button
        type="button"
        aria-pressed={hidden}
        onMouseDown={keepFocus}
        onClick={() => setHidden(!hidden)}
        className="mr-auto flex min-h-6 items-center gap-1 whitespace-nowrap hover:bg-wash"
      >
        {t.rich("duel.hideYourWord", {
          spoken: (text) => <span className="sr-only">{text}</span>,
          word: () => <strong>{hidden ? "•••••" : inCapitals(yourWord ?? "", spelling)}</strong>,
        })}
        <Icon size={16} className="text-action" />
      </button>
      {!opponent.strategy && (
        <span className="flex items-center gap-1 whitespace-nowrap">
          <span className={clsx("size-2.5 rounded-full border-2 border-ink", opponentHere && "bg-ink")} />
          <span>
            {t.rich(opponentHere ? "duel.theyAreHere" : "duel.theyAreAway", {
              ifRoom: (text) => <span className="max-[359px]:sr-only">{text}</span>,
            })}
          </span>
        </span>
      )}
      <SideClock duel={duel} yours={false} />
    </div>
  );
}
