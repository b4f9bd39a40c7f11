/** All that players can say to each other. Children play here, so there is no free text. */
export const REACTIONS = {
  "good-luck": "Good luck",
  "so-close": "So close",
  "well-played": "Well played",
  thanks: "Thanks",
  again: "Again?",
};

export type Reaction = keyof typeof REACTIONS;

export const REACTION_CODES = Object.keys(REACTIONS) as Reaction[];
