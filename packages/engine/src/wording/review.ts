import { lettersIn, reasonFrom } from "../analysis/deductions";
import { judgeTurns, type TurnReview } from "../analysis/review";
import { luckOf, skillOf } from "../analysis/skill-and-luck";
import { slipsIn } from "../analysis/slips";
import { turningPointsOf, type TurningPoint } from "../analysis/turning-points";
import type { Lexicon, Turn } from "../rules";
import type { Position } from "../solver/candidates";
import { describeLeads, describeTurn } from "./deductions";
import { Phrases } from "./phrases";

const count = (words: number) => words.toLocaleString("en");

/** With no "you", since either side may have been guessing. */
function describePoint(
  say: Phrases,
  { code }: TurningPoint,
  turn: Turn,
  { before, after, words }: TurnReview,
) {
  const guess = say.capitals(turn.word);
  switch (code) {
    case "cut":
      return `${guess} cut the words from ${count(before)} to ${count(after)}.`;
    case "won":
      return before === 1
        ? `${guess} was the only word left, and it won.`
        : `There were ${count(before)} words to choose from, and ${guess} was the right one.`;
    case "missed-the-last":
      return `Only ${say.capitals(words[0]!)} was left, and ${guess} could not be right.`;
    case "wasted":
      return `${guess} could not be right, and ruled out no other word.`;
    case "never-hidden":
      return `${guess} fitted every score, but it is not one of the words that get hidden.`;
    case "nothing-fits":
      return `After the reply to ${guess}, no word in the list fitted.`;
  }
}

/** Counts are over the lexicon's words. Where the computer hid the word, pass `secretsOnly(lexicon)`. */
export function reviewGame(lexicon: Lexicon, position: Position) {
  const { rules, turns } = position;
  const say = new Phrases(lexicon.spelling.locale);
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
      const { proofs } = describeTurn(say, stage, at, rules.length);
      return {
        ...review,
        slip: slips[at] ?? null,
        deductions: proofs.map(({ text }) => text),
        proofs,
        leads: describeLeads(say, stage).map(({ text }) => text),
        letters: lettersIn(stage.known),
      };
    }),
    turningPoints: turningPointsOf(turns, reviews).map((point) => ({
      turn: point.turn,
      text: describePoint(say, point, turns[point.turn]!, reviews[point.turn]!),
    })),
    /** After how many turns logic alone settled all the word's letters, if that came before the win. */
    lettersKnownAt: settledAt < 0 ? null : settledAt + 1,
  };
}
