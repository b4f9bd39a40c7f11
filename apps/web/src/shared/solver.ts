// The engine's slow work, as its callers see it. The server does it in threads, and a device in its worker.
import {
  candidateCounts,
  candidates,
  deduce,
  explainPuzzle,
  type coachFrom,
  type LevelRequest,
  type Lexicon,
  type Position,
  type ProvedMark,
} from "@jotto/engine";

const FEW_WORDS = 12;

/** The coach needs no words, only how they are written. */
export type Writing = Pick<Lexicon, "alphabet" | "spelling">;

/** How many words fit the replies, now and turn by turn, and which, if they are few. */
export function countLeft(lexicon: Lexicon, position: Position) {
  const byTurn = candidateCounts(lexicon, position);
  const count = byTurn.at(-1) ?? 0;
  return { count, byTurn, few: count <= FEW_WORDS ? candidates(lexicon, position) : [] };
}

export function coachOn(writing: Writing, position: Position, clues: Position["turns"]) {
  const { proofs, leads, letters } = deduce(position, writing);
  return {
    // Clues come all at once, so they are taught by the easiest steps and not turn by turn.
    proofs: clues.length > 0 ? explainPuzzle({ ...position, turns: clues }, writing) : proofs,
    leads: leads.map(({ text }) => text),
    letters,
  };
}

type Soon<T> = T | Promise<T>;

export interface Solver {
  guess(lexicon: Lexicon, request: LevelRequest): Soon<string | null>;
  wordsLeft(lexicon: Lexicon, position: Position): Soon<ReturnType<typeof countLeft>>;
  coach(lexicon: Lexicon, position: Position, clues: Position["turns"]): Soon<ReturnType<typeof coachOn>>;
  nextSteps(
    lexicon: Lexicon,
    position: Position,
    marks: Record<string, ProvedMark>,
  ): Soon<ReturnType<typeof coachFrom>>;
}

/** The seed of the computer's game against a game's word. It is the same on the device and, later, in the history. */
export const parSeedOf = (id: string): number =>
  [...id].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 0x01000193), 0x811c9dc5) >>> 0;
