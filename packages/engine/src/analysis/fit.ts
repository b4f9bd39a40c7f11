// The search under all the logic: is there any string of letters, word or not, that gives these scores?
import type { Rules } from "../rules";
import { letterOf, type Row } from "./clues";
import { copyFeature, kindOf, letterIn, PLACE, placeFeature, type Fit } from "./features";

/** One score of one row: the secret has exactly `score` of these features. */
interface Sum {
  readonly features: readonly number[];
  readonly score: number;
  /** How much of the score is still to find. */
  need: number;
}

/** Letters are indexes into the alphabet. The secret has from `least` to `most` copies of each. */
export interface Bounds {
  readonly least: Uint8Array;
  readonly most: Uint8Array;
}

const NOWHERE = -1;

export class Fitter {
  /** Steps of search so far. */
  work = 0;
  readonly #length: number;
  /** With a word bank, the string may stop short of the length. Places are then not reasoned from. */
  readonly #mayBeShorter: boolean;
  readonly #byPlace: boolean;
  readonly #sumsOfRow: Sum[][];
  /** By feature: the sums being searched that hold it, and how many things forbid it. */
  readonly #holders: Sum[][];
  readonly #bans: Int32Array;
  /** By letter: the copies taken, and how many of them have a place. */
  readonly #taken: Uint8Array;
  readonly #seated: Uint8Array;
  readonly #places: number[];
  #most: Uint8Array = new Uint8Array();
  #sums: Sum[] = [];
  #room = 0;
  #deadline = 0;

  constructor(
    { length, feedback, bank = false }: Rules,
    ids: ReadonlyMap<string, number>,
    rows: readonly Row[],
  ) {
    this.#length = length;
    this.#mayBeShorter = bank;
    this.#byPlace = feedback === "placed" && !bank;
    this.#holders = new Array<Sum[]>(copyFeature(ids.size, 0)).fill([]);
    this.#bans = new Int32Array(this.#holders.length);
    this.#taken = new Uint8Array(ids.size);
    this.#seated = new Uint8Array(ids.size);
    this.#places = new Array<number>(length).fill(NOWHERE);
    this.#sumsOfRow = rows.map(({ jots, placed, ...row }) => {
      const letters = row.copies.map((copy) => ids.get(letterOf(copy))!);
      const copies = letters.map((letter, at) =>
        copyFeature(letter, letters.slice(0, at).filter((other) => other === letter).length),
      );
      const sums = [{ features: copies, score: jots, need: 0 }];
      if (this.#byPlace && placed !== undefined)
        sums.push({ features: letters.map(placeFeature), score: placed, need: 0 });
      for (const { features } of sums) for (const feature of features) this.#holders[feature] = [];
      return sums;
    });
  }

  gives(fit: Fit, row: number): boolean {
    for (const { features, score } of this.#sumsOfRow[row]!) {
      let shared = 0;
      for (const feature of features) if (fit.includes(feature)) shared++;
      if (shared !== score) return false;
    }
    return true;
  }

  /** Null when nothing fits, and undefined when `work` steps were too few to tell. */
  find(rows: readonly number[], { least, most }: Bounds, work: number): Fit | null | undefined {
    this.#sums = [];
    for (const row of rows) this.#sums.push(...this.#sumsOfRow[row]!);
    this.#most = most;
    this.#room = this.#length;
    this.#deadline = this.work + work;
    for (const cleared of [this.#bans, this.#taken, this.#seated]) cleared.fill(0);
    this.#places.fill(NOWHERE);
    for (const sum of this.#sums) {
      sum.need = sum.score;
      for (const feature of sum.features) this.#holders[feature]!.push(sum);
      if (sum.need === 0) this.#ban(sum, 1);
    }
    for (let letter = 0; letter < least.length; letter++)
      while (this.#taken[letter]! < least[letter]!) this.#take(letter);
    const found = this.#room >= 0 && this.#sums.every(({ need }) => need >= 0) && this.#search();
    for (const sum of this.#sums) for (const feature of sum.features) this.#holders[feature]!.pop();
    return found ? this.#fit() : this.work > this.#deadline ? undefined : null;
  }

  #fit(): Fit {
    const fit = this.#byPlace ? this.#places.map(placeFeature) : [];
    for (let letter = 0; letter < this.#taken.length; letter++)
      for (let copy = 0; copy < this.#taken[letter]!; copy++) fit.push(copyFeature(letter, copy));
    return fit;
  }

  #ban({ features }: Sum, change: number): void {
    for (const feature of features) this.#bans[feature]! += change;
  }

  #count(feature: number): void {
    for (const sum of this.#holders[feature]!) if (--sum.need === 0) this.#ban(sum, 1);
  }

  #uncount(feature: number): void {
    for (const sum of this.#holders[feature]!) if (sum.need++ === 0) this.#ban(sum, -1);
  }

  #take(letter: number): void {
    this.#room--;
    this.#count(copyFeature(letter, this.#taken[letter]!++));
  }

  #putBack(letter: number): void {
    this.#room++;
    this.#uncount(copyFeature(letter, --this.#taken[letter]!));
  }

  #canTake(letter: number): boolean {
    const copy = this.#taken[letter]!;
    return this.#room > 0 && copy < this.#most[letter]! && this.#bans[copyFeature(letter, copy)] === 0;
  }

  /** Whether the feature is not yet had, and may still be. */
  #isOpen(feature: number): boolean {
    if (this.#bans[feature] !== 0) return false;
    const letter = letterIn(feature);
    const kind = kindOf(feature);
    if (kind < PLACE)
      return kind >= this.#taken[letter]! && kind < this.#most[letter]! && this.#canTake(letter);
    if (this.#places[kind - PLACE] !== NOWHERE) return false;
    return this.#seated[letter]! < this.#taken[letter]! || this.#canTake(letter);
  }

  /** Searches on with an open feature added, and takes it away again if nothing fits. */
  #tryWith(feature: number): boolean {
    const letter = letterIn(feature);
    const place = kindOf(feature) - PLACE;
    const isNew = place < 0 || this.#seated[letter] === this.#taken[letter];
    if (isNew) this.#take(letter);
    if (place >= 0) {
      this.#places[place] = letter;
      this.#seated[letter]!++;
      this.#count(feature);
    }
    if (this.#search()) return true;
    if (place >= 0) {
      this.#uncount(feature);
      this.#seated[letter]!--;
      this.#places[place] = NOWHERE;
    }
    if (isNew) this.#putBack(letter);
    return false;
  }

  /** Two letters that every row treats alike: if nothing fits with one, nothing fits with the other. */
  #areAlike(a: number, b: number): boolean {
    const first = letterIn(a);
    const second = letterIn(b);
    if (this.#byPlace || this.#most[first] !== this.#most[second] || kindOf(a) !== kindOf(b)) return false;
    const these = this.#holders[a]!;
    const those = this.#holders[b]!;
    if (these.length !== those.length || this.#holders[a + 1]?.length || this.#holders[b + 1]?.length)
      return false;
    return these.every((sum, at) => sum === those[at]);
  }

  /** Tries each of `features`, of which `need` must be had. One that fails is banned for those after it. */
  #tryEach(features: readonly number[], need: number): boolean {
    const failed: number[] = [];
    for (const feature of features) {
      if (features.length - failed.length < need) break;
      // A later copy is reached by way of the one before it.
      const kind = kindOf(feature);
      const isNext = kind >= PLACE || kind === this.#taken[letterIn(feature)];
      if (!isNext) continue;
      if (!failed.some((other) => this.#areAlike(feature, other)) && this.#tryWith(feature)) return true;
      this.#bans[feature]!++;
      failed.push(feature);
    }
    for (const feature of failed) this.#bans[feature]!--;
    return false;
  }

  /** Works on the score that has the fewest ways left to be made. */
  #search(): boolean {
    if (++this.work > this.#deadline) return false;
    let tightest: Sum | undefined;
    let fewest = Infinity;
    for (const sum of this.#sums) {
      if (sum.need === 0) continue;
      if (sum.need > this.#room && kindOf(sum.features[0]!) < PLACE) return false;
      let spare = -sum.need;
      for (const feature of sum.features) if (this.#isOpen(feature)) spare++;
      if (spare < 0) return false;
      const ways = (spare + 0.5) / sum.need;
      if (ways < fewest) {
        tightest = sum;
        fewest = ways;
      }
    }
    if (!tightest) return this.#fillUp();
    return this.#tryEach(
      tightest.features.filter((feature) => this.#isOpen(feature)),
      tightest.need,
    );
  }

  /** Every score is made, so the rest of the string must add to none. */
  #fillUp(): boolean {
    if (this.#mayBeShorter) return true;
    if (this.#byPlace) return this.#seatTheRest();
    const fillers: number[] = [];
    for (let letter = 0; letter < this.#taken.length && this.#room > 0; letter++)
      for (; this.#canTake(letter); fillers.push(letter)) this.#take(letter);
    if (this.#room === 0) return true;
    for (const letter of fillers) this.#putBack(letter);
    return false;
  }

  #seatTheRest(): boolean {
    const place = this.#places.indexOf(NOWHERE);
    if (place < 0) return true;
    const waiting = this.#taken.findIndex((count, letter) => count > this.#seated[letter]!);
    const choices =
      waiting >= 0
        ? this.#places.map((_, at) => placeFeature(waiting, at))
        : Array.from(this.#taken, (_, letter) => placeFeature(letter, place));
    return this.#tryEach(
      choices.filter((feature) => this.#isOpen(feature)),
      1,
    );
  }
}
