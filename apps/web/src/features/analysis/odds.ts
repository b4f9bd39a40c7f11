/** An average is shown no more exactly than it is known, and never as part of a word. */
export const roughly = (words: number) => Math.round(Number(words.toPrecision(2)));
