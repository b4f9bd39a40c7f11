import type { Translator } from "@jotto/messages";
import clsx from "clsx";
import { Star } from "lucide-react";
import { useTranslator } from "@/ui/translator";

function describeNearness(t: Translator, misses: number, goal: number): string {
  if (misses === 0) return t("stump.thinkOfACommonWord", { goal });
  if (misses >= goal - 1) return t("stump.itHasMissed", { misses });
  return t("stump.moreMissesAndYouWin", { count: goal - 1 - misses });
}

/** A part fills with each of the computer's misses. When all are full, it needs the `goal`, and the star is lit. */
export function StumpMeter({ misses, goal }: { misses: number; goal: number }) {
  const t = useTranslator();
  const parts = goal - 1;
  return (
    <div className="grid gap-0.5 px-1 text-center text-[13px] leading-4 font-semibold roomy:gap-2 roomy:text-base roomy:leading-6">
      <div
        role="meter"
        aria-label={t("stump.computersMisses")}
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
      <p className="text-balance">{describeNearness(t, misses, goal)}</p>
    </div>
  );
}
