import clsx from "clsx";
import { Star } from "lucide-react";
import { plural } from "@/ui/plural";

function describeNearness(misses: number, goal: number): string {
  if (misses === 0) return `Think of a common word. Make it need ${goal} guesses.`;
  if (misses >= goal - 1) return `It has missed ${misses} times. If your word is common, you win!`;
  return `${plural(goal - 1 - misses, "more miss", "more misses")} and you win.`;
}

/** A part fills with each of the computer's misses. When all are full, it needs the `goal`, and the star is lit. */
export function StumpMeter({ misses, goal }: { misses: number; goal: number }) {
  const parts = goal - 1;
  return (
    <div className="grid gap-0.5 px-1 text-center text-[13px] leading-4 font-semibold roomy:gap-2 roomy:text-base roomy:leading-6">
      <div
        role="meter"
        aria-label="The computer’s misses"
        aria-valuemin={0}
        aria-valuemax={parts}
        aria-valuenow={Math.min(misses, parts)}
        className="flex items-center gap-1"
      >
        {Array.from({ length: parts }, (_, at) => (
          <span
            key={at}
            className={clsx(
              "h-2.5 grow rounded-full transition-colors duration-500 roomy:h-3.5",
              at < misses ? "bg-ink" : "bg-rule",
            )}
          />
        ))}
        <Star
          className={clsx(
            "size-5 transition duration-500 roomy:size-7",
            misses >= parts ? "scale-125 fill-ink" : "text-edge",
          )}
        />
      </div>
      <p className="text-balance">{describeNearness(misses, goal)}</p>
    </div>
  );
}
