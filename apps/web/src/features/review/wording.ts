import { guesses, plural } from "@/ui/plural";
import { about, oneIn } from "../analysis/odds";
import type { Outputs } from "@/client/trpc";

const GRADES = [
  [90, "Excellent"],
  [75, "Good"],
  [50, "Fair"],
  [0, "Weak"],
] as const;

const FEW_ENOUGH_TO_HOPE = 20;

export const LUCK_NAMES = { lucky: "Lucky", even: "Ordinary", unlucky: "Unlucky" };

export const gradeOf = ({ skill, teachesNothing }: TurnReview) =>
  teachesNothing ? "Wasted" : GRADES.find(([least]) => skill >= least)?.[1];

export function describeLeft({ correct, after }: { correct: boolean; after: number }): string {
  if (correct) return "Found";
  return after === 0 ? "No word fits" : `${plural(after, "word")} left`;
}

export function describeLuck({ before, after, usual }: TurnReview, correct: boolean): string {
  if (correct) return `It was one of ${plural(before, "word")}.`;
  return `When it misses, this guess usually leaves ${about(usual)}. It left ${after.toLocaleString("en")}.`;
}

/** Says where the better guess gains, beside the one that was played. */
export function describeBetter({ before, usual, winChance }: TurnReview, better: Better): string {
  if (before === 1) return "was the only word left that could be the secret.";
  const wins = better.winChance > winChance && before <= FEW_ENOUGH_TO_HOPE;
  const fewer = about(better.usual) !== about(usual) && better.usual < usual;
  const gains = [
    wins && `had ${oneIn(better.winChance)} of winning`,
    ((fewer && before > 2) || !wins) &&
      `usually leaves ${about(better.usual)}${wins ? " when it misses" : ""}`,
  ];
  return `${gains.filter(Boolean).join(", and ")}.`;
}

export function describeWaste({ before }: TurnReview): string {
  if (before === 0) return "No word fitted the replies before it.";
  if (before === 1) return "Only one word was left, and this was not it.";
  return "It could rule out no word: every word left would have given the same score.";
}

export function describeLettersKnown({ game, lettersKnownAt }: Review, yours: boolean): string | null {
  if (game.rules.bank) return null;
  const all = `all ${game.rules.length} letters`;
  if (lettersKnownAt === null)
    return game.status === "solved"
      ? `The word was found before the scores had settled ${all}.`
      : `The scores had not yet settled ${all}.`;
  return yours
    ? `By turn ${lettersKnownAt} you could have known ${all}.`
    : `By turn ${lettersKnownAt} the scores had settled ${all}.`;
}

export type SharedGame = Outputs["review"]["sharedGame"];

/** It names no word, and so is fit for a link's preview. */
export function describeShared({ mode, status, scores, dailyNumber, rules }: SharedGame): string {
  const any = rules.bank ? "a word from a word bank" : `a word of ${rules.length} letters`;
  const word = dailyNumber === null ? any : `daily word #${dailyNumber}`;
  const who = mode === "player-guesses" ? "A player" : "The computer";
  const count = guesses(scores.length);
  return status === "solved"
    ? `${who} found ${word} in ${count}.`
    : `${who} had not found ${word} after ${count}.`;
}

/** What a player's own review and a shared one have in common. */
export type Review = Omit<Outputs["review"]["get"], "game"> & {
  game: Pick<Outputs["review"]["get"]["game"], "mode" | "status" | "rules" | "strategy" | "secret" | "turns">;
};
export type TurnReview = Review["turns"][number];
type Better = NonNullable<TurnReview["better"]>;

/** Not kept after the page is left, since correcting a reply reopens a stumped game. */
export const ONCE_A_VISIT = { staleTime: "static", gcTime: 0 } as const;
