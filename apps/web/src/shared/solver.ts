// The engine's slow work, as its callers see it. The server does it in threads, and a device in its worker.
import {
  candidateCounts,
  candidates,
  deduce,
  explainPuzzle,
  type coachFrom,
  type Letters,
  type LevelRequest,
  type Lexicon,
  type Position,
  type ProvedMark,
} from "@jotto/engine";

const FEW_WORDS = 12;

/** How many words fit the replies, now and turn by turn, and which, if they are few. */
export function countLeft(lexicon: Lexicon, position: Position) {
  const byTurn = candidateCounts(lexicon, position);
  const count = byTurn.at(-1) ?? 0;
  return { count, byTurn, few: count <= FEW_WORDS ? candidates(lexicon, position) : [] };
}

export function coachOn({ alphabet }: Letters, position: Position, clues: Position["turns"]) {
  const { proofs, leads, letters } = deduce(position, { alphabet });
  return {
    // Clues come all at once, so they are taught by the easiest steps and not turn by turn.
    proofs: clues.length > 0 ? explainPuzzle({ ...position, turns: clues }) : proofs,
    leads,
    letters,
  };
}

type Soon<T> = T | Promise<T>;

export interface Solver {
  guess(lexicon: Lexicon, request: LevelRequest): Soon<string | null>;
  wordsLeft(lexicon: Lexicon, position: Position): Soon<ReturnType<typeof countLeft>>;
  coach(letters: Letters, position: Position, clues: Position["turns"]): Soon<ReturnType<typeof coachOn>>;
  nextSteps(
    letters: Letters,
    position: Position,
    marks: Record<string, ProvedMark>,
  ): Soon<ReturnType<typeof coachFrom>>;
}

/** The seed of the computer's game against a game's word. It is the same on the device and, later, in the history. */
export const parSeedOf = (id: string): number =>
  [...id].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 0x01000193), 0x811c9dc5) >>> 0;
