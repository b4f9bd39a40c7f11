import type { Rules, Spelling, Turn } from "@jotto/engine/rules";
import { useState } from "react";
import type { Target } from "../api/outbox";
import { isIn, lettersIn, standingOf, type Marks } from "./marks";
import { useDraft } from "./use-draft";
import { useNotes } from "./use-notes";

interface Table {
  readonly rules: Rules;
  readonly spelling: Spelling;
  readonly alphabet: readonly string[];
  readonly marks: Marks;
}

/** `letters` in the order that they were last given, with any newcomers after. */
function inOrder(letters: readonly string[], order: readonly string[]): string[] {
  const left = [...letters];
  return [
    ...order.flatMap((letter) => (left.includes(letter) ? left.splice(left.indexOf(letter), 1) : [])),
    ...left,
  ];
}

function useRack(marks: Marks) {
  const [order, setOrder] = useState<string[]>([]);
  const letters = inOrder(lettersIn(marks).sort(), order);
  function shuffle() {
    const next = letters
      .map((letter) => ({ letter, place: Math.random() }))
      .sort((a, b) => a.place - b.place)
      .map(({ letter }) => letter);
    // A shuffle that changed nothing would look broken.
    setOrder(next.join() === letters.join() ? [...next.slice(1), ...next.slice(0, 1)] : next);
  }
  const swap = (a: number, b: number) =>
    setOrder(letters.map((letter, at) => letters[at === a ? b : at === b ? a : at] ?? letter));
  return { letters, shuffle, swap };
}

export type Pad = ReturnType<typeof usePad>;

/** All that a guessing player holds in their hands, in any kind of game. */
export function usePad(target: Target, table: Table, turns: readonly Turn[]) {
  const { rules, alphabet, spelling } = table;
  const draft = useDraft(target, table, turns.length);
  const notes = useNotes(target, table.marks, turns);
  const rack = useRack(notes.marks);
  const [pencil, setPencil] = useState(false);
  const [only, ...others] = notes.last?.did === "marked" ? Object.keys(notes.last.marks) : [];
  return {
    ...{ turns, rules, alphabet, spelling, locale: spelling.locale, draft, notes, rack, pencil, setPencil },
    rows: turns.map((turn) => ({ ...turn, ...standingOf(turn, notes.marks) })),
    /** The letter that has just been marked in, whose count can now be told. */
    countable: only && others.length === 0 && isIn(notes.marks[only]) ? only : null,
    press: (letter: string) => (pencil ? notes.cycle(letter) : draft.add(letter)),
    sendRack: () => {
      setPencil(false);
      draft.replace(rack.letters.join(""));
    },
  };
}
