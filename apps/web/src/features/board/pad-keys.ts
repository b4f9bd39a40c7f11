import { lettering, readTyped } from "@jotto/engine/rules";
import { usePageKeys } from "./page-keys";
import type { Pad } from "./use-pad";

const count = (mark: "once" | "twice") => (pad: Pad) =>
  pad.countable && pad.notes.mark({ [pad.countable]: mark });

function markRest({ rows, notes }: Pad) {
  const rest = rows.find((row) => row.rest)?.rest;
  if (rest) notes.mark(rest);
}

/** `pad-key-list.tsx` tells the player of these. */
const KEYS: Partial<Record<string, (pad: Pad) => unknown>> = {
  " ": (pad) => pad.setPencil(!pad.pencil),
  "1": count("once"),
  "2": count("twice"),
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

export function usePadKeys(pad: Pad): void {
  usePageKeys((event) => {
    const name = nameOf(event);
    const onControl = event.target instanceof Element && event.target.closest("a, button, summary");
    if (onControl && (name === " " || name === "Enter")) return;
    const letter = lettering(pad.spelling).plainOf(readTyped(name, pad));
    const act =
      name === "Enter"
        ? pad.draft.submit
        : pad.pencil && pad.alphabet.includes(letter)
          ? () => event.repeat || pad.notes.cycle(letter)
          : KEYS[name];
    if (act) {
      event.preventDefault();
      act(pad);
    } else if (/^([\p{L}\p{M}]|Backspace|Dead|Process|ctrl v)$/u.test(name)) {
      // The key then lands in the field.
      document.querySelector<HTMLElement>("[data-guess]")?.focus();
    }
  });
}
