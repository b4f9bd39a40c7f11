import type { Spelling } from "@jotto/engine/rules";
import { createContext, useEffect, useRef, useState, type ReactNode } from "react";
import { allowsMotion } from "@/client/preferences";
import { DOUBLE_TAP_MS, useSettled } from "@/ui/use-settled";
import { playFeedback } from "./feedback";
import { WordTiles } from "./tiles";

/** As long as the ending's animations in `board.css`. */
const REVEAL_MS = 1700;

/** For what must wait until the card is in view. */
export const IsRevealing = createContext(false);

/** True while the word is being revealed. A tap or a key cuts that short, but not the second half of a double tap. */
function useReveal(wanted: boolean): boolean {
  const [revealing, setRevealing] = useState(() => wanted && allowsMotion());
  useEffect(() => {
    if (!revealing) return;
    const listening = new AbortController();
    const end = () => setRevealing(false);
    function listen() {
      addEventListener("click", end, listening);
      addEventListener(
        "keydown",
        ({ repeat }) => {
          if (!repeat) end();
        },
        listening,
      );
    }
    const timers = [setTimeout(listen, DOUBLE_TAP_MS), setTimeout(end, REVEAL_MS)];
    return () => {
      timers.forEach(clearTimeout);
      listening.abort();
    };
  }, [revealing]);
  return revealing;
}

interface Props {
  title: string;
  detail: string;
  word: string | null;
  meaning: string | null;
  spelling?: Spelling;
  /** The game has ended on this page, and not before it was opened. */
  justNow: boolean;
  won: boolean;
  children: ReactNode;
}

/** How a game ended. It takes the keyboard's place, so that the board and its lit letters stay in view. */
export function Verdict({ title, detail, word, meaning, spelling, justNow, won, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  const revealing = useReveal(justNow && word !== null);
  const takesTaps = useSettled(!revealing, DOUBLE_TAP_MS, !justNow);
  useEffect(() => {
    if (!justNow) return;
    // The heading takes the focus, not a button: a second Enter must not press that.
    heading.current?.focus({ preventScroll: true });
    playFeedback(won ? "won" : "lost");
  }, [justNow, won]);
  return (
    <section
      aria-label={title}
      data-revealing={revealing || undefined}
      data-won={won || undefined}
      className="sheet mt-1 mb-0.5 grid grid-cols-1 gap-2 px-3 py-2.5 text-center transition-colors data-revealing:border-transparent data-revealing:bg-transparent data-revealing:shadow-none roomy:gap-3 roomy:py-5 md:roomy:gap-4 md:roomy:p-6"
    >
      <div data-after-reveal>
        <h2
          ref={heading}
          data-takes-focus
          tabIndex={-1}
          className="text-2xl leading-7 outline-none roomy:mb-1 roomy:text-3xl"
        >
          {title}
        </h2>
        <p className="min-h-5 text-sm text-balance roomy:min-h-6 roomy:text-base">{detail}</p>
      </div>
      {word && (
        <div className="text-[0.85em] roomy:text-[1.2em]">
          <WordTiles word={word} spelling={spelling} />
        </div>
      )}
      <div
        data-after-reveal
        className={`grid grid-cols-1 gap-2 roomy:gap-3 ${takesTaps ? "" : "pointer-events-none"}`}
      >
        {meaning && (
          <p
            lang="en"
            className="text-[13px] leading-4 text-balance text-faded first-letter:uppercase roomy:text-base roomy:leading-6"
          >
            {`${meaning}.`}
          </p>
        )}
        <IsRevealing value={revealing}>{children}</IsRevealing>
      </div>
    </section>
  );
}
