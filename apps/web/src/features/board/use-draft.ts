import { lettering, normalise, readTyped, type Rules, type Spelling } from "@jotto/engine/rules";
import { useEffectEvent, useLayoutEffect } from "react";
import { useOutbox, type Unsent } from "@/client/outbox";

interface DraftGame {
  readonly rules: Rules;
  readonly spelling: Spelling;
  readonly alphabet: readonly string[];
  readonly listName?: string | null;
}

/** A misspelling may be longer than its word. On a list, which is played to learn spellings, it is not cut short. */
const SPARE_LETTERS = 3;

/** Older keys were not meant for this board. */
const EARLY_KEY_MS = 10_000;

/** The guess being typed, and those that are on their way. A refused guess comes back, to be put right. */
export function useDraft(gameId: string, game: DraftGame, turnsPlayed: number) {
  const { outbox, unsent } = useOutbox(gameId);
  const { lettersOf } = lettering(game.spelling);

  const isFromList = game.rules.bank ?? game.listName;
  const maxLength = game.rules.length + (isFromList ? SPARE_LETTERS : 0);
  const tidy = (typed: string) =>
    lettersOf(readTyped(typed, game).replace(/[^\p{L}\p{M}]/gu, ""))
      .slice(0, maxLength)
      .join("");

  // Keys can come faster than renders, so each reads the outbox itself.
  const edit = (change: (text: string) => string) =>
    outbox.change({ draft: change(outbox.unsent.draft), failure: null });

  /** Every guess that is left has been entered, and waits for its score. */
  const isSpent = ({ words, turn }: Unsent) =>
    words.length > 0 && turn + words.length >= (game.rules.guessLimit ?? Infinity);

  const add = (letter: string) => edit((before) => tidy(before + letter));
  const deleteLetter = () => edit((before) => lettersOf(before).slice(0, -1).join(""));

  function submit() {
    const { draft, words, turn } = outbox.unsent;
    if (draft === "" || isSpent(outbox.unsent)) return;
    outbox.change({
      draft: "",
      words: [...words, draft],
      turn: words.length > 0 ? turn : Math.max(turn, turnsPlayed),
      failure: null,
    });
  }

  return {
    text: unsent.draft,
    sent: unsent.words.slice(Math.max(0, turnsPlayed - unsent.turn)),
    failure: unsent.failure,
    misspelling: unsent.misspelling,
    /** Text that an input method is still composing must be left as it is. */
    replace: (typed: string, composing = false) => edit(() => (composing ? typed : tidy(typed))),
    isSpent: isSpent(unsent),
    add,
    deleteLetter,
    /** The draft has each letter in its usual form. At the end of a word, some take another. */
    written: (text: string) => normalise(text, game.spelling),
    dismissFailure: () => edit((text) => text),
    submit,
  };
}

/** Types the keys that came before the board could hear them. */
export function useEarlyKeys({ add, deleteLetter, submit }: ReturnType<typeof useDraft>): void {
  const type = useEffectEvent((key: string) => {
    if (key === "Enter") submit();
    else if (key === "Backspace") deleteLetter();
    else add(key);
  });
  useLayoutEffect(() => {
    for (const { key, time } of window.earlyKeys ?? [])
      if (performance.now() - time < EARLY_KEY_MS) type(key);
    window.earlyKeys = [];
    // Keys typed while this board was up were its own, and must not reach the next.
    return () => {
      window.earlyKeys = [];
    };
  }, []);
}
