import words from "../generated/offensive.json" with { type: "json" };

const OFFENSIVE: ReadonlySet<string> = new Set(words);

/** Whether this exact lower-case word, of any length, is a slur, a sexual word or profanity. */
export const isOffensive = (word: string): boolean => OFFENSIVE.has(word);
