import type { Turn } from "../rules";
import type { TurnReview } from "./review";

export interface TurningPoint {
  readonly turn: number;
  readonly code: "cut" | "won" | "missed-the-last" | "wasted" | "never-hidden" | "nothing-fits";
  /** How much it decided, in halvings of the words left. */
  readonly weight: number;
}

/** A second point must weigh this much. */
const WORTH_TELLING = 2;

function weigh(
  { before, after, teachesNothing, neverHidden }: TurnReview,
  won: boolean,
): Omit<TurningPoint, "turn"> {
  if (won) return { code: "won", weight: Math.log2(before) };
  if (after === 0) return { code: "nothing-fits", weight: Infinity };
  if (neverHidden && before === after) return { code: "never-hidden", weight: WORTH_TELLING };
  // A turn thrown away costs more than an ordinary turn gains.
  if (before === 1) return { code: "missed-the-last", weight: 4 };
  if (teachesNothing) return { code: "wasted", weight: 3 };
  return { code: "cut", weight: Math.log2(before / after) };
}

/** The one or two turns that most decided a game, in the order played. A mistake is told only once. */
export function turningPointsOf(turns: readonly Turn[], reviews: readonly TurnReview[]): TurningPoint[] {
  const [first, ...others] = reviews
    .flatMap((review, turn) => (review.before > 0 ? [{ turn, ...weigh(review, turns[turn]!.correct) }] : []))
    .sort((a, b) => b.weight - a.weight);
  if (!first) return [];
  const second = others.find(
    ({ code, weight }) => weight >= WORTH_TELLING && (code === "cut" || code !== first.code),
  );
  return second ? [first, second].sort((a, b) => a.turn - b.turn) : [first];
}
