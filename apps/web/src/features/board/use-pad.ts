import { lettering, type Rules, type Spelling, type Turn } from "@jotto/engine/rules";
import { useState } from "react";
import { keyRowsFor } from "./key-rows";
import { isIn, standingOf, type Marks } from "./marks";
import { useRack } from "./rack";
import { directionOf } from "./tiles";
import { useDraft } from "./use-draft";
import { useNotes } from "./use-notes";

interface PadGame {
  readonly id: string;
  readonly turns: readonly Turn[];
  readonly rules: Rules;
  readonly spelling: Spelling;
  readonly alphabet: readonly string[];
  readonly marks: Marks;
  readonly listName?: string | null;
  /** Rows that were given, and cost no guess. */
  readonly clues?: readonly Turn[];
  readonly bank?: { readonly words: readonly string[] } | null;
}

export type Pad = ReturnType<typeof usePad>;

/** The state of a guessing player in any kind of game: the draft, the marks on letters, and the rack of letters marked in. */
export function usePad(game: PadGame) {
  const { id: gameId, turns: played, rules, alphabet, spelling, clues = [], bank } = game;
  const longest = bank ? Math.max(...bank.words.map(lettering(rules).lengthOf)) : rules.length;
  const turns = [...clues, ...played];
  const draft = useDraft(gameId, game, played.length);
  const notes = useNotes(gameId, game.marks, turns, rules);
  const rack = useRack(notes.marks);
  const [pencil, setPencil] = useState(false);
  const [only, ...others] = notes.last?.did === "marked" ? Object.keys(notes.last.marks) : [];
  return {
    turns,
    rules,
    alphabet,
    spelling,
    draft,
    notes,
    rack,
    pencil,
    setPencil,
    longest,
    dir: directionOf(alphabet.at(-1)),
    keyRows: keyRowsFor(alphabet, rules.language),
    hasEveryLetter: rack.letters.length === longest,
    lines: clues.length + (rules.guessLimit ?? 0),
    rows: turns.map((turn) => ({ ...turn, ...standingOf(turn, notes.marks, { ...rules, length: longest }) })),
    /** The letter that has just been marked in, whose count can now be told. */
    countable: only && others.length === 0 && isIn(notes.marks[only]) ? only : null,
    press: (letter: string) => (pencil ? notes.cycle(letter) : draft.add(letter)),
    sendRack: () => {
      setPencil(false);
      draft.replace(rack.letters.join(""));
    },
  };
}
