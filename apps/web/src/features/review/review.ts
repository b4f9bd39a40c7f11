import type { Outputs } from "../api/trpc";

export type Review = Outputs["review"]["get"];
export type TurnReview = Review["turns"][number];

/** Not kept after the page is left, since correcting a reply reopens a stumped game. */
export const ONCE_A_VISIT = { staleTime: Infinity, gcTime: 0 };
