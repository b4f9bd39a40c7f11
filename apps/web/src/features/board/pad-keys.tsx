import { lettering, readTyped } from "@jotto/engine/rules";
import { usePageKeys } from "./page-keys";
import type { Pad } from "./use-pad";

interface Key {
  readonly key: string;
  readonly shown?: string;
  readonly does: string;
  /** A key with no action here is heard elsewhere. */
  readonly act?: (pad: Pad) => unknown;
}

const count = (mark: "once" | "twice") => (pad: Pad) =>
  pad.countable && pad.notes.mark({ [pad.countable]: mark });

function markRest({ rows, notes }: Pad) {
  const rest = rows.find((row) => row.rest)?.rest;
  if (rest) notes.mark(rest);
}

const KEYS: Key[] = [
  {
    key: " ",
    shown: "Space",
    does: "Pencil on or off. With it on, a letter marks out, then in.",
    act: (pad) => pad.setPencil(!pad.pencil),
  },
  { key: "1", does: "The letter just marked is in only once.", act: count("once") },
  { key: "2", does: "The letter just marked is in twice.", act: count("twice") },
  { key: "=", does: "Mark the rest of a row.", act: markRest },
  {
    key: "[",
    does: "Suppose, or discard what you supposed.",
    act: ({ notes }) => (notes.supposed ? notes.discard() : notes.suppose()),
  },
  { key: "]", does: "Keep what you supposed.", act: ({ notes }) => notes.supposed && notes.keep() },
  { key: "ctrl z", shown: "Ctrl Z", does: "Undo a mark.", act: ({ notes }) => notes.undo?.() },
  { key: "ctrl y", shown: "Ctrl Y", does: "Redo a mark.", act: ({ notes }) => notes.redo?.() },
  { key: ",", does: "Shuffle the rack.", act: ({ rack }) => rack.shuffle() },
  { key: ".", does: "Put the rack’s letters in your guess.", act: (pad) => pad.sendRack() },
  { key: "Tab", does: "Go to the rack. Enter on two letters swaps them." },
  { key: "!", does: "Open or close the coach, in a casual game or a puzzle." },
  { key: "?", does: "Show this help." },
];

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
          : KEYS.find(({ key }) => key === name)?.act;
    if (act) {
      event.preventDefault();
      act(pad);
    } else if (/^([\p{L}\p{M}]|Backspace|Dead|Process|ctrl v)$/u.test(name)) {
      // The key then lands in the field.
      document.querySelector<HTMLElement>("[data-guess]")?.focus();
    }
  });
}

export function PadKeyList() {
  return (
    <dl aria-label="Keys" className="grid grid-cols-[auto_1fr] gap-x-3 gap-y-1 text-sm">
      {KEYS.map(({ key, shown = key, does }) => (
        <div key={key} className="contents">
          <dt className="text-right">
            <kbd className="rounded-sm border border-edge px-1.5 font-sans font-semibold whitespace-nowrap">
              {shown}
            </kbd>
          </dt>
          <dd>{does}</dd>
        </div>
      ))}
    </dl>
  );
}
