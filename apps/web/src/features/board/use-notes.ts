import type { Script, Turn } from "@jotto/engine/rules";
import { useState } from "react";
import { useOutbox } from "@/client/outbox";
import { nextMark, ruledOutBy, type MarkChanges, type Marks } from "./marks";

/** One change to the notes. Without `supposed`, that stays as it is. */
interface Edit {
  readonly marks: MarkChanges;
  readonly supposed?: MarkChanges | null;
}

/** What was last done, for the line beneath the board and for a screen reader. */
type PadAction =
  | { readonly did: "marked" | "inked"; readonly marks: MarkChanges }
  | { readonly did: "touched-struck"; readonly letter: string }
  | { readonly did: "began" | "kept" | "discarded" | "undid" | "redid" };

/** The player's marks. Each shows at once, and is saved behind the scenes. A score of 0 marks its own letters. */
export function useNotes(gameId: string, saved: Marks, turns: readonly Turn[], script: Script) {
  const { outbox, unsent } = useOutbox(gameId);
  const [{ past, future }, setHistory] = useState<{ past: Edit[]; future: Edit[] }>({ past: [], future: [] });
  const [last, setLast] = useState<(PadAction & { turn: number }) | null>(null);
  const struck = ruledOutBy(turns, script);
  const own: Marks = { ...saved, ...unsent.marks };
  const { supposed } = unsent;
  const marks: Marks = { ...own, ...supposed, ...struck };

  /** Makes an edit, and gives the one that takes it back. */
  function apply(edit: Edit, action: PadAction): Edit {
    outbox.change({ ...edit, marks: { ...outbox.unsent.marks, ...edit.marks }, failure: null });
    setLast({ ...action, turn: turns.length });
    return {
      marks: Object.fromEntries(Object.keys(edit.marks).map((letter) => [letter, own[letter] ?? null])),
      supposed,
    };
  }

  const perform = (edit: Edit, action: PadAction) =>
    setHistory({ past: [...past, apply(edit, action)], future: [] });

  const mark = (changes: MarkChanges) =>
    perform(supposed ? { marks: {}, supposed: { ...supposed, ...changes } } : { marks: changes }, {
      did: "marked",
      marks: changes,
    });

  const toUndo = past.at(-1);
  const toRedo = future.at(-1);
  return {
    marks,
    /** The marks without those that are only supposed. */
    inked: { ...own, ...struck },
    supposed,
    isSupposed: (letter: string) => supposed !== null && letter in supposed && !(letter in struck),
    last: last?.turn === turns.length ? last : null,
    mark,
    /** Marks for good, even while supposing. */
    ink: (changes: MarkChanges) => perform({ marks: changes }, { did: "inked", marks: changes }),
    cycle: (letter: string) =>
      letter in struck
        ? setLast({ did: "touched-struck", letter, turn: turns.length })
        : mark({ [letter]: nextMark(marks[letter]) }),
    suppose: () => perform({ marks: {}, supposed: {} }, { did: "began" }),
    keep: () => perform({ marks: supposed ?? {}, supposed: null }, { did: "kept" }),
    discard: () => perform({ marks: {}, supposed: null }, { did: "discarded" }),
    undo:
      toUndo &&
      (() => setHistory({ past: past.slice(0, -1), future: [...future, apply(toUndo, { did: "undid" })] })),
    redo:
      toRedo &&
      (() => setHistory({ past: [...past, apply(toRedo, { did: "redid" })], future: future.slice(0, -1) })),
  };
}
