// A score as an amount: a ring with a part for each letter, of which the jots are lit.
import type { Reply } from "@jotto/engine/rules";
import clsx from "clsx";
import { Check, Pencil } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { useTranslator } from "@/ui/translator";
import { staggerStyle } from "./tiles";

/** Of each letter's part of the ring. */
const GAP = 0.2;

interface RingProps {
  letters: number;
  jots?: number;
  className?: string;
  children?: ReactNode;
}

export function Ring({ letters, jots = 0, className, children }: RingProps) {
  return (
    <span aria-hidden translate="no" className={clsx("score", className)}>
      <svg viewBox="0 0 36 36" className="size-full -rotate-90 fill-none stroke-[4.5]">
        <circle cx={18} cy={18} r={12} className="fill-score" opacity={(0.4 * jots) / letters} />
        {Array.from({ length: letters }, (_, at) => (
          <circle
            key={at}
            cx={18}
            cy={18}
            r={15.5}
            pathLength={letters}
            strokeDasharray={`${1 - GAP} ${letters - 1 + GAP}`}
            strokeDashoffset={-at - GAP / 2}
            data-jot={at < jots || undefined}
            style={staggerStyle(at)}
            className={at < jots ? "stroke-score" : "stroke-rule"}
          />
        ))}
      </svg>
      <span className="relative text-[length:calc(var(--ring,1.6em)*0.52)]">{children}</span>
    </span>
  );
}

export function Score({ jots, placed, correct, letters }: Reply & { letters: number }) {
  const t = useTranslator();
  if (correct)
    return (
      <span className="score rounded-full bg-in text-sheet">
        <Check className="size-3/5" strokeWidth={3.5} />
      </span>
    );
  const ring = <Ring {...{ letters, jots }}>{jots}</Ring>;
  if (placed === undefined) return ring;
  return (
    <span aria-hidden className="relative grid justify-items-center">
      {ring}
      <span className="absolute -bottom-0.5 rounded-sm bg-ink px-0.5 text-[9px] leading-2.5 font-semibold tracking-tighter whitespace-nowrap text-paper">
        {t("board.placed", { placed })}
      </span>
    </span>
  );
}

/** A score that can be changed. Its pencil stands clear of it, beside or beneath. */
export function EditableScore({ label, children, ...button }: ComponentProps<"button"> & { label: string }) {
  return (
    <button
      type="button"
      className="relative rounded-full after:absolute after:-inset-1.5 hover:bg-wash"
      {...button}
    >
      <span className="sr-only">{label}</span>
      {children}
      <Pencil size={10} className="line-pencil" />
    </button>
  );
}
