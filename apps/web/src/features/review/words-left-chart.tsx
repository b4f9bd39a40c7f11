import type { Turn } from "@jotto/engine/rules";
import clsx from "clsx";
import { Sheet } from "@/ui/page";
import { gradeOf, type TurnReview } from "./wording";

const ROW = "grid min-h-8 w-full grid-cols-[6.25rem_minmax(0,1fr)_3.5rem] items-center gap-2 px-1.5 text-sm";

function Bar({ count, most, label }: { count: number; most: number; label?: string }) {
  const share = Math.log1p(count) / Math.log1p(most);
  return (
    <span className="flex items-center gap-1.5 whitespace-nowrap tabular-nums">
      {count > 0 && (
        <span className="h-3 rounded-r-sm bg-accent" style={{ width: `calc((100% - 3.5rem) * ${share})` }} />
      )}
      {label ?? count.toLocaleString("en")}
      {!label && <span className="sr-only"> left</span>}
    </span>
  );
}

interface Props {
  wordCount: number;
  turns: readonly (Turn & TurnReview)[];
  at: number;
  onChoose: (at: number) => void;
}

/** A bar for each turn, which also goes to that turn. */
export function WordsLeftChart({ wordCount, turns, at, onChoose }: Props) {
  return (
    <Sheet title="Words left">
      <ol aria-label="Words left after each turn" className="-mx-1.5">
        <li className={ROW}>
          <span className="text-faded">At the start</span> <Bar count={wordCount} most={wordCount} />
        </li>
        {turns.map((turn, index) => (
          <li key={index}>
            <button
              type="button"
              aria-current={index === at ? "step" : undefined}
              onClick={() => onChoose(index)}
              className={clsx(
                ROW,
                "scroll-mb-20 rounded-md text-left hover:bg-wash",
                index === at && "bg-wash font-bold",
              )}
            >
              <span className="truncate">
                <span className="inline-block w-4 text-xs text-faded tabular-nums">{index + 1}</span>{" "}
                {turn.word}
              </span>{" "}
              <Bar count={turn.after} most={wordCount} label={turn.correct ? "Found" : undefined} />{" "}
              <span
                className={clsx("text-right text-xs", turn.teachesNothing ? "text-accent" : "text-faded")}
              >
                {gradeOf(turn)}
              </span>
            </button>
          </li>
        ))}
      </ol>
      <p className="text-xs text-faded">A bar shrinks by about the same step each time the words halve.</p>
    </Sheet>
  );
}
