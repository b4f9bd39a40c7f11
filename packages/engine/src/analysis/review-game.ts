import type { Lexicon } from "../rules";
import type { Position } from "../solver/candidates";
import { lettersIn, reasonFrom } from "./deductions";
import { leadsFrom } from "./leads";
import { proofsIn } from "./proofs";
import { judgeTurns } from "./review";
import { luckOf, skillOf } from "./skill-and-luck";
import { slipsIn } from "./slips";
import { turningPointsOf } from "./turning-points";

export type GameReview = ReturnType<typeof reviewGame>;

/** Counts are over the lexicon's words. Where the computer hid the word, pass `secretsOnly(lexicon)`. */
export function reviewGame(lexicon: Lexicon, position: Position) {
  const { turns } = position;
  const stages = reasonFrom(position, lexicon.alphabet);
  const reviews = judgeTurns(lexicon, position);
  const slips = slipsIn(position, reviews, stages);
  const settledAt = stages.findIndex(({ isSettled }, at) => isSettled && !turns[at]!.correct);
  return {
    wordCount: lexicon.words.length,
    skill: skillOf(reviews),
    luck: luckOf(reviews),
    turns: reviews.map((review, at) => {
      const stage = stages[at]!;
      return {
        ...review,
        slip: slips[at] ?? null,
        proofs: proofsIn(stage, at),
        leads: leadsFrom(stage.rows, stage.known),
        letters: lettersIn(stage.known),
      };
    }),
    turningPoints: turningPointsOf(turns, reviews).map(({ turn, code }) => ({
      turn,
      code,
      guess: turns[turn]!.word,
    })),
    /** After how many turns logic alone settled all the word's letters, if that came before the win. */
    lettersKnownAt: settledAt < 0 ? null : settledAt + 1,
  };
}
