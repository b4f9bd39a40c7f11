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
