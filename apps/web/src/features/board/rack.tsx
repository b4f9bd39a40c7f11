import type { Spelling } from "@jotto/engine/rules";
import { useState } from "react";
import { useTranslator } from "@/ui/translator";
import { capital, directionOf, Glyph } from "./tiles";
import { lettersIn, type Marks } from "./marks";
import { keepFocus } from "./page-keys";

/** `letters` in the order that they were last given, with any newcomers after. */
function inOrder(letters: readonly string[], order: readonly string[]): string[] {
  const left = [...letters];
  return [
    ...order.flatMap((letter) => (left.includes(letter) ? left.splice(left.indexOf(letter), 1) : [])),
    ...left,
  ];
}

export function useRack(marks: Marks, firstOrder: string[] = []) {
  const [order, setOrder] = useState(firstOrder);
  const letters = inOrder(lettersIn(marks).sort(), order);
  function shuffle() {
    const next = letters
      .map((letter) => ({ letter, place: Math.random() }))
      .sort((a, b) => a.place - b.place)
      .map(({ letter }) => letter);
    // A shuffle that changed nothing would look broken.
    setOrder(next.join() === letters.join() ? [...next.slice(1), ...next.slice(0, 1)] : next);
  }
  function swap(a: number, b: number) {
    setOrder(
      letters.map((letter, at) => {
        if (at === a) return letters[b] ?? letter;
        if (at === b) return letters[a] ?? letter;
        return letter;
      }),
    );
  }
  return { letters, shuffle, swap };
}

interface Props {
  rack: ReturnType<typeof useRack>;
  spelling?: Spelling;
  isSupposed?: (letter: string) => boolean;
}

/** The letters marked in. Pressing two of them swaps them. */
export function Rack({ rack, spelling, isSupposed }: Props) {
  const t = useTranslator();
  const [picked, setPicked] = useState<number | null>(null);
  function pick(at: number) {
    if (picked !== null) rack.swap(picked, at);
    setPicked(picked === null ? at : null);
  }
  return (
    <div
      role="group"
      aria-label={t("pad.rack")}
      dir={directionOf(rack.letters[0])}
      translate="no"
      className="flex h-10 min-w-0 grow items-center justify-center gap-px rounded-md border-b-4 border-edge bg-wash px-px not-has-[button]:invisible"
    >
      {rack.letters.map((letter, at) => (
        <button
          key={at}
          type="button"
          aria-pressed={picked === at}
          onMouseDown={keepFocus}
          onClick={() => pick(at)}
          className={`h-8 max-w-9 min-w-0 flex-1 rounded-sm border bg-sheet font-serif text-lg font-semibold transition aria-pressed:-translate-y-1.5 ${isSupposed?.(letter) ? "border-dashed border-supposed text-supposed italic" : "border-in text-in"}`}
        >
          <Glyph>{capital(letter, spelling)}</Glyph>
        </button>
      ))}
      <p aria-live="polite" className="sr-only">
        {rack.letters.length > 1 &&
          t("pad.rackHolds", { letters: capital(rack.letters.join(" "), spelling) })}
      </p>
    </div>
  );
}
