import { useEffectEvent, useLayoutEffect, type MouseEvent } from "react";

/** Handles keys pressed anywhere on the page, except in a dialog or in a text field other than the guess. */
export function usePageKeys(onKey: (event: KeyboardEvent) => void): void {
  const handle = useEffectEvent((event: KeyboardEvent) => {
    const elsewhere =
      event.target instanceof Element &&
      event.target.closest("dialog, input:not([data-guess]), textarea, select");
    if (!elsewhere && !event.isComposing) onKey(event);
  });
  // Before the paint, or the first keys of a quick typist would be lost.
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => handle(event);
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  }, []);
}

/** For `onMouseDown`: a click leaves the focus where it is, so that Enter still sends the guess. */
export const keepFocus = (event: MouseEvent) => event.preventDefault();

export const focusGuessField = () => document.querySelector<HTMLElement>("[data-guess]")?.focus();
