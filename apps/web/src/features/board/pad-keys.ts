import { lettering, readTyped } from "@jotto/engine/rules";
import { focusGuessField, usePageKeys } from "./page-keys";
import type { Pad } from "./use-pad";

type Action = (pad: Pad) => unknown;

const markCopies = (mark: "once" | "twice") => (pad: Pad) =>
  pad.countable && pad.notes.mark({ [pad.countable]: mark });

function markRest({ rows, notes }: Pad) {
  const rest = rows.find((row) => row.rest)?.rest;
  if (rest) notes.mark(rest);
}

/** `pad-key-list.tsx` tells the player of these. */
const KEYS: Partial<Record<string, Action>> = {
  " ": (pad) => pad.setPencil(!pad.pencil),
  "1": markCopies("once"),
  "2": markCopies("twice"),
  "=": markRest,
  "[": ({ notes }) => (notes.supposed ? notes.discard() : notes.suppose()),
  "]": ({ notes }) => notes.supposed && notes.keep(),
  "ctrl z": ({ notes }) => notes.undo?.(),
  "ctrl y": ({ notes }) => notes.redo?.(),
  ",": ({ rack }) => rack.shuffle(),
  ".": (pad) => pad.sendRack(),
};

function nameOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  // AltGr, which many keyboards need for [ and ], comes as Ctrl with Alt.
  if (!(ctrlKey || metaKey) || altKey) return key;
  return shiftKey && key.toLowerCase() === "z" ? "ctrl y" : `ctrl ${key.toLowerCase()}`;
}

function actionFor(name: string, { repeat }: KeyboardEvent, pad: Pad): Action | undefined {
  if (name === "Enter") return pad.draft.submit;
  const letter = lettering(pad.spelling).plainOf(readTyped(name, pad));
  if (!pad.pencil || !pad.alphabet.includes(letter)) return KEYS[name];
  return () => {
    if (!repeat) pad.notes.cycle(letter);
  };
}

export function usePadKeys(pad: Pad): void {
  usePageKeys((event) => {
    const name = nameOf(event);
    const onControl = event.target instanceof Element && event.target.closest("a, button, summary");
    if (onControl && (name === " " || name === "Enter")) return;
    const act = actionFor(name, event, pad);
    if (act) {
      event.preventDefault();
      act(pad);
    } else if (/^([\p{L}\p{M}]|Backspace|Dead|Process|ctrl v)$/u.test(name)) {
      // The key then lands in the field.
      focusGuessField();
    }
  });
}
