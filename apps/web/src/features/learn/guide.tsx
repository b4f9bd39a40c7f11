// What every step of a lesson or the guided game has: a heading, instructions, keys and a button.
import { useEffect, useRef, type ReactNode } from "react";
import { Button } from "@/ui/button";
import { Notice } from "@/ui/notice";
import { DOUBLE_TAP_MS, useSettled } from "@/ui/use-settled";
import { usePageKeys } from "../board/page-keys";

export interface Heading {
  readonly title: string;
  readonly standing: string;
  readonly subtitle: string;
  readonly back?: { href: string; label: string };
}

/** How a step leads on. */
export interface Onward {
  readonly label: string;
  readonly onPress: () => void;
  readonly busy?: boolean;
  readonly failure?: string | null;
}

/** It takes the focus at each step, so that it is read out and a second Enter presses nothing. */
export function Guide({ task, answer }: { task: string | null; answer: ReactNode }) {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => ref.current?.focus({ preventScroll: true }), []);
  return (
    <div
      ref={ref}
      tabIndex={-1}
      className="grid min-h-30 content-center gap-1 rounded-md bg-highlight p-3 outline-none md:text-lg"
    >
      {task && <p>{task}</p>}
      <p role="status" className="font-semibold">
        {answer}
      </p>
    </div>
  );
}

/** A letter key, or Enter when no control has the focus. */
export function useGuideKeys(onLetter: (letter: string) => void, onEnter: () => void) {
  usePageKeys(({ key, ctrlKey, metaKey, repeat, target }) => {
    if (ctrlKey || metaKey || repeat) return;
    if (/^\p{L}$/u.test(key)) onLetter(key.toLowerCase());
    else if (key === "Enter" && !(target as Element).closest("a, button")) onEnter();
  });
}

interface ButtonProps {
  done: boolean;
  onward: Onward;
  /** What the button does until the step is done, if anything. */
  meanwhile?: Onward;
}

/** A step's one button. It rests for a moment as the step appears and as it is done, so a double tap skips nothing. */
export function StepButton({ done, onward, meanwhile }: ButtonProps) {
  const now = done ? onward : meanwhile;
  const isResting = useSettled<boolean | null>(done, DOUBLE_TAP_MS, null) !== done;
  return (
    <>
      <Notice>{now?.failure}</Notice>
      <Button
        look={now ? "primary" : "plain"}
        className={now ? "aria-disabled:saturate-100" : "text-faded"}
        busy={!now || now.busy || (Boolean(meanwhile) && isResting)}
        onClick={now?.onPress}
      >
        {(now ?? onward).label}
      </Button>
    </>
  );
}
