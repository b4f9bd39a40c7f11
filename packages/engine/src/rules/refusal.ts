import { lengthOf } from "./letters";

/** Why a move was not made. A refused move changes nothing. */
export type Refusal =
  | { code: "not-letters" }
  | { code: "wrong-length"; word: string; length: number; has?: number }
  | { code: "repeated-letter"; word: string }
  | { code: "not-a-word"; word: string }
  | { code: "already-guessed"; word: string }
  | { code: "reply-out-of-range"; length: number }
  | { code: "placed-out-of-range"; jots: number }
  | { code: "wrong-mode" }
  | { code: "not-your-turn" }
  | { code: "stale-turn" }
  | { code: "game-over" };

export type Result<T> = { ok: true; value: T } | { ok: false; refusal: Refusal };

export const accept = <T>(value: T): Result<T> => ({ ok: true, value });
export const refuse = (refusal: Refusal): Result<never> => ({ ok: false, refusal });

export function describeRefusal(refusal: Refusal): string {
  switch (refusal.code) {
    case "not-letters":
      return "Use letters only.";
    case "wrong-length":
      return `The word needs ${refusal.length} letters; that one has ${refusal.has ?? lengthOf(refusal.word)}.`;
    case "repeated-letter":
      return `“${refusal.word}” repeats a letter, which this game does not allow.`;
    case "not-a-word":
      return `“${refusal.word}” is not in the word list.`;
    case "already-guessed":
      return `You have already tried “${refusal.word}”.`;
    case "reply-out-of-range":
      return `Reply with 0 to ${refusal.length}, or ${refusal.length + 1} if that is your word.`;
    case "placed-out-of-range":
      return `Say how many letters are in the right place, from 0 to ${refusal.jots}.`;
    case "wrong-mode":
      return "That move belongs to the other way of playing.";
    case "not-your-turn":
      return "It is not your turn yet.";
    case "stale-turn":
      return "The game has moved on, perhaps in another tab. That move was not counted.";
    case "game-over":
      return "This game is over.";
  }
}
