import type { Outputs } from "../api/trpc";

export type Review = Outputs["review"]["get"];
export type TurnReview = Review["turns"][number];
