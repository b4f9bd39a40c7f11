import type { MouseEvent } from "react";

/** For `onMouseDown`: a click leaves the focus where it is, so that Enter still sends the guess. */
export const keepFocus = (event: MouseEvent) => event.preventDefault();
