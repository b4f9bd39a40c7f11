import type { Language } from "@jotto/words/languages";

interface Example {
  /** It has `letter` twice. */
  readonly secret: string;
  readonly letter: string;
  /** They share no letter with it, two letters, and `letter`, of which the last has three. */
  readonly guesses: readonly [none: string, two: string, thrice: string];
}

/** The words that the rules are taught with. */
export const EXAMPLES: Record<Language, Example> = {
  en: { secret: "glass", letter: "s", guesses: ["fruit", "smile", "sassy"] },
  es: { secret: "playa", letter: "a", guesses: ["tigre", "polvo", "amada"] },
  fr: { secret: "neige", letter: "e", guesses: ["corps", "lapin", "eleve"] },
  de: { secret: "regen", letter: "e", guesses: ["fuchs", "braun", "beere"] },
};
