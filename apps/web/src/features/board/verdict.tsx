import type { Spelling } from "@jotto/engine/rules";
import { useEffect, useRef, type ReactNode } from "react";
import { WordTiles } from "./tiles";

interface Props {
  title: string;
  detail: string;
  word: string | null;
  meaning: string | null;
  spelling?: Spelling;
  justNow: boolean;
  children: ReactNode;
}

/** How a game ended. It takes the keyboard's place, so that the board and its lit letters stay in view. */
export function Verdict({ title, detail, word, meaning, spelling, justNow, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  // The heading takes the focus, not a button: a second Enter must not press that.
  useEffect(() => void (justNow && heading.current?.focus()), [justNow]);
  return (
    <section
      aria-label={title}
      className="grid animate-ink grid-cols-1 gap-2 px-2 pt-2 pb-1 text-center md:gap-4"
    >
      <div>
        <h2 ref={heading} data-takes-focus tabIndex={-1} className="text-2xl outline-none">
          {title}
        </h2>
        <p className="text-sm text-faded md:text-base">{detail}</p>
      </div>
      {word && <WordTiles word={word} spelling={spelling} />}
      {meaning && (
        <p className="text-sm leading-4.5 text-balance first-letter:uppercase md:text-base md:leading-6">
          {meaning}.
        </p>
      )}
      {children}
    </section>
  );
}
