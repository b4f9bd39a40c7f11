import type { Lexicon } from "../rules";
import { candidates, type Position } from "./candidates";
import type { Effort } from "./effort";
import { pick, seededRandom } from "./random";
import { smartGuess } from "./smart";

export const STRATEGIES = ["random", "smart"] as const;
export type Strategy = (typeof STRATEGIES)[number];

export interface GuessRequest extends Position {
  readonly strategy: Strategy;
  readonly seed: number;
  /** How hard the smart strategy searches. Games are played at "live", the default. */
  readonly effort?: Effort;
}

/** The computer's next guess, or null when no word fits the replies. */
export function chooseGuess(lexicon: Lexicon, request: GuessRequest): string | null {
  if (request.strategy === "smart")
    return smartGuess(lexicon, request, request.seed, request.effort ?? "live");
  return pick(candidates(lexicon, request), seededRandom(request.seed, request.turns));
}
