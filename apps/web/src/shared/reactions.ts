/** All that players can say to each other. Children play here, so there is no free text. */
export const REACTION_CODES = ["good-luck", "so-close", "well-played", "thanks", "again"] as const;

export type Reaction = (typeof REACTION_CODES)[number];
