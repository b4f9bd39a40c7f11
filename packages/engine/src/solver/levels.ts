import type { Lexicon } from "../rules";
import { candidateIndexes } from "./candidates";
import { pick, seededRandom } from "./random";
import { chooseGuess, STRATEGIES, type GuessRequest } from "./strategy";

/** The computer as an opponent, weakest first. */
export const LEVELS = ["beginner", "learner", ...STRATEGIES] as const;
export type Level = (typeof LEVELS)[number];

export type LevelRequest = Omit<GuessRequest, "strategy"> & { readonly strategy: Level };

/** The chance that an earlier score comes to mind. The latest always does. */
const RECALL = { beginner: 0.1, learner: 0.35 };

/** Null when no word fits the replies. */
export function guessAtLevel(lexicon: Lexicon, { strategy, ...request }: LevelRequest): string | null {
  if (strategy === "random" || strategy === "smart") return chooseGuess(lexicon, { ...request, strategy });
  const { rules, turns, seed } = request;
  const random = seededRandom(seed, turns);
  const recalled = turns.filter((_, at) => at === turns.length - 1 || random() < RECALL[strategy]);
  const untried = candidateIndexes(lexicon, { rules, turns: recalled }).filter(
    (index) => !turns.some(({ word }) => word === lexicon.words[index]),
  );
  const familiar = untried.filter((index) => index < lexicon.familiarCount);
  const index = pick(Array.from(familiar.length > 0 ? familiar : untried), random);
  return index === null ? null : lexicon.words[index]!;
}
