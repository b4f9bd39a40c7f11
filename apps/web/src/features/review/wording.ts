import { plural } from "@/ui/plural";
import type { Outputs } from "../api/trpc";

const GRADES = [
  [90, "Excellent"],
  [75, "Good"],
  [50, "Fair"],
  [0, "Weak"],
] as const;

export const LUCK_NAMES = { lucky: "Lucky", even: "Ordinary", unlucky: "Unlucky" };

export const gradeOf = ({ skill, teachesNothing }: TurnReview) =>
  teachesNothing ? "Wasted" : GRADES.find(([least]) => skill >= least)?.[1];

/** An average is shown no more exactly than it is known. */
export const about = (words: number) => `about ${plural(Number(words.toPrecision(2)), "word")}`;

export function describeLeft({ correct, after }: { correct: boolean; after: number }): string {
  if (correct) return "Found";
  return after === 0 ? "No word fits" : `${plural(after, "word")} left`;
}

export function describeLuck({ before, after, usual }: TurnReview, correct: boolean): string {
  if (correct) return before <= 1 ? "No other word was left." : `It was one of ${plural(before, "word")}.`;
  return `This guess usually leaves ${about(usual)}. It left ${after.toLocaleString("en")}.`;
}

export function describeWaste({ before }: TurnReview): string {
  if (before === 0) return "This guess could teach nothing: no word fitted the replies before it.";
  if (before === 1) return "This guess could teach nothing: only one word was left, and it was another.";
  return "This guess could teach nothing: every word left would have given the same reply.";
}

export function summaryOf({ game, turns }: Review): string {
  const whose = game.mode === "player-guesses" ? "Your" : "The computer’s";
  const skill = Math.round(turns.reduce((sum, turn) => sum + turn.skill, 0) / turns.length);
  const wasted = turns.filter((turn) => turn.teachesNothing).length;
  const waste = wasted > 0 ? ` ${plural(wasted, "guess", "guesses")} could teach nothing.` : "";
  return `${whose} average skill was ${skill} out of 100.${waste}`;
}

export type Review = Outputs["review"]["get"];
export type TurnReview = Review["turns"][number];

/** Not kept after the page is left, since correcting a reply reopens a stumped game. */
export const ONCE_A_VISIT = { staleTime: "static", gcTime: 0 } as const;
