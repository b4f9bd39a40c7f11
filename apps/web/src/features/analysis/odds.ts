import { plural } from "@/ui/plural";

/** An average is shown no more exactly than it is known, and never as part of a word. */
export const about = (words: number) => `about ${plural(Math.round(Number(words.toPrecision(2))), "word")}`;

export const oneIn = (chance: number) => `1 chance in ${Math.round(1 / chance).toLocaleString("en")}`;
