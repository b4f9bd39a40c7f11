import type { Translator } from "@jotto/messages";
import type { Outputs } from "@/client/trpc";

const GRADES = [
  [90, "excellent"],
  [75, "good"],
  [50, "fair"],
] as const;

export function gradeOf(t: Translator, { skill, teachesNothing }: TurnReview): string {
  const grade = teachesNothing ? "wasted" : (GRADES.find(([least]) => skill >= least)?.[1] ?? "weak");
  return t(`review.grade.${grade}`);
}

export const describeLeft = (t: Translator, { correct, after }: { correct: boolean; after: number }) =>
  correct ? t("review.found") : t("review.wordsLeftAfter", { count: after });

export function describeLettersKnown(
  t: Translator,
  { game, lettersKnownAt: turn }: Review,
  yours: boolean,
): string | null {
  const { bank, length } = game.rules;
  if (bank) return null;
  if (turn === null)
    return t(game.status === "solved" ? "review.foundBeforeSettled" : "review.notYetSettled", { length });
  return t(yours ? "review.youCouldHaveKnownByTurn" : "review.settledByTurn", { turn, length });
}

export type SharedGame = Outputs["review"]["sharedGame"];

/** It names no word, and so is fit for a link's preview. */
export function describeShared(
  t: Translator,
  { mode, status, scores, dailyNumber, rules }: SharedGame,
): string {
  return t(status === "solved" ? "review.sharedFound" : "review.sharedNotFound", {
    who: mode === "player-guesses" ? "player" : "computer",
    word: dailyNumber !== null ? "daily" : rules.bank ? "bank" : "any",
    number: dailyNumber ?? 0,
    length: rules.length,
    count: scores.length,
  });
}

/** What a player's own review and a shared one have in common. */
export type Review = Omit<Outputs["review"]["get"], "game"> & {
  game: Pick<Outputs["review"]["get"]["game"], "mode" | "status" | "rules" | "strategy" | "secret" | "turns">;
};
export type TurnReview = Review["turns"][number];

/** Not kept after the page is left, since correcting a reply reopens a stumped game. */
export const ONCE_A_VISIT = { staleTime: "static", gcTime: 0 } as const;
