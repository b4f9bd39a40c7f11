// Letters as numbers, for the search. Each has 32 features: 16 copies, and then its standing in 16 places.
import { MAX_BANK_LENGTH } from "../rules";
import type { Copy } from "./clues";

/** A feature's kind is a copy below this, and a place from it on. */
export const PLACE = MAX_BANK_LENGTH + 1;
const KINDS = 2 * PLACE;

export const copyFeature = (letter: number, copy: number): number => letter * KINDS + copy;
export const placeFeature = (letter: number, place: number): number => letter * KINDS + PLACE + place;
export const letterIn = (feature: number): number => (feature / KINDS) | 0;
export const kindOf = (feature: number): number => feature % KINDS;

/** A string of letters, as the features that it has. */
export type Fit = readonly number[];

export const copiesIn = (fit: Fit, alphabet: readonly string[]): Copy[] =>
  fit
    .filter((feature) => kindOf(feature) < PLACE)
    .map((feature) => alphabet[letterIn(feature)]!.repeat(kindOf(feature) + 1));
