// Letters as numbers, for the search. Each has 16 features: 8 copies, and then its standing in 8 places.
import { MAX_LENGTH } from "../rules";
import type { Copy } from "./clues";

/** A feature's kind is a copy below this, and a place from it on. */
export const PLACE = MAX_LENGTH;
const KINDS = 2 * MAX_LENGTH;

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
