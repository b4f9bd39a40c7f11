/** Accepted words that are never the secret: enough to lose an easy game. */
export const MISSES =
  "pails ruins tires flips fools fungo cakes boats lamps ducks wings hills maths vines jokes".split(" ");
