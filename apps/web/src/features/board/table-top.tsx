"use client";

import clsx from "clsx";
import { useEffect, useRef, type ReactNode } from "react";

interface Props {
  title: string;
  subtitle: ReactNode;
  /** The count that matters most, always in view. */
  standing: ReactNode;
  actions: ReactNode;
  board: ReactNode;
  /** How many turns the board holds. The pad follows them. */
  turns: number;
  /** For two boards side by side. */
  wide?: boolean;
  /** Beneath the board on a phone, and beside it on a wide screen. */
  children: ReactNode;
}

/** The layout of a game in play: only the pad scrolls, so the controls are always within reach. */
export function TableTop({ title, subtitle, standing, actions, board, turns, wide, children }: Props) {
  const pad = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const element = pad.current;
    if (!element) return;
    const follow = () =>
      element
        .querySelector(`li:nth-child(${turns + 1}), li:last-child`)
        ?.scrollIntoView({ block: "nearest" });
    // An observer reports at once, and again whenever a phone's own keyboard takes room.
    const observer = new ResizeObserver(follow);
    observer.observe(element);
    return () => observer.disconnect();
  }, [turns]);

  return (
    <div
      data-fills-screen
      className={clsx(
        wide ? "wide:max-w-5xl wide:grid-cols-[3fr_2fr]" : "wide:max-w-4xl wide:grid-cols-2",
        "mx-auto grid min-h-0 w-full max-w-md grow grid-cols-1 grid-rows-[auto_minmax(3.5rem,1fr)_minmax(0,auto)] gap-x-8 px-2 pb-2 wide:grid-rows-[auto_minmax(0,1fr)] md:px-4 md:pb-6",
      )}
    >
      <div className="flex items-center gap-1 pb-1.5 pl-2 wide:col-span-2 md:pb-3 md:pl-0">
        <div className="min-w-0 grow">
          <h1 className="truncate text-lg leading-tight md:text-2xl">{title}</h1>
          <p className="text-sm leading-tight wrap-anywhere text-faded">
            <strong className="font-semibold text-accent">{standing}</strong> · {subtitle}
          </p>
        </div>
        {actions}
      </div>
      <div
        ref={pad}
        role="region"
        aria-label="Score pad"
        tabIndex={0}
        className="sheet relative max-h-full self-start overflow-y-auto"
      >
        {board}
      </div>
      <div className="flex min-h-0 flex-col gap-1.5 overflow-y-auto *:shrink-0 md:gap-4 md:p-1">
        {children}
      </div>
    </div>
  );
}
