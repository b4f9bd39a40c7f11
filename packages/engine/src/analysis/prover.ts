// What the rows prove, and the fewest of them that prove it. A claim is proved when nothing fits its opposite.
import type { Rules } from "../rules";
import { countOf, letterOf, type Copy, type Facts, type Row } from "./clues";
import { copiesIn, copyFeature, type Fit } from "./features";
import { Fitter, type Bounds } from "./fit";

/** That the secret has this copy, or that it lacks it. */
export interface Claim {
  readonly copy: Copy;
  readonly isIn: boolean;
}

/** A string that agrees with the facts learned so far, and the rows whose scores it gets wrong. */
interface Example {
  readonly fit: Fit;
  readonly breaks: number[];
}

/** Steps of search for a whole game. It keeps a freak position from hanging: what is cut short is not claimed. */
const MOST_WORK = 3_000_000;

export class Prover {
  readonly #alphabet: readonly string[];
  readonly #ids: ReadonlyMap<string, number>;
  readonly #fitter: Fitter;
  readonly #bounds: Bounds;
  readonly #rows: number[] = [];
  #examples: Example[] = [];
  #choosing = 0;

  constructor(rules: Rules, alphabet: readonly string[], rows: readonly Row[]) {
    this.#alphabet = alphabet;
    this.#ids = new Map(alphabet.map((letter, id) => [letter, id]));
    this.#fitter = new Fitter(rules, this.#ids, rows);
    const most = new Uint8Array(alphabet.length).fill(rules.repeats ? rules.length : 1);
    this.#bounds = { least: new Uint8Array(alphabet.length), most };
  }

  get work(): number {
    return this.#fitter.work + this.#choosing;
  }

  #featureOf(copy: Copy): number {
    return copyFeature(this.#ids.get(letterOf(copy))!, countOf(copy) - 1);
  }

  #narrow({ least, most }: Bounds, copy: Copy, isIn: boolean): void {
    const letter = this.#ids.get(letterOf(copy))!;
    const count = countOf(copy);
    if (isIn) least[letter] = Math.max(least[letter]!, count);
    else most[letter] = Math.min(most[letter]!, count - 1);
  }

  #find(rows: readonly number[], bounds: Bounds): Example | null | undefined {
    const fit = this.#fitter.find(rows, bounds, MOST_WORK - this.#fitter.work);
    if (!fit) return fit;
    const example = { fit, breaks: this.#rows.filter((row) => !this.#fitter.gives(fit, row)) };
    this.#examples.push(example);
    return example;
  }

  #findAgainst({ copy, isIn }: Claim, rows: readonly number[]) {
    const bounds = { least: this.#bounds.least.slice(), most: this.#bounds.most.slice() };
    this.#narrow(bounds, copy, !isIn);
    return bounds.least.some((least, id) => least > bounds.most[id]!) ? null : this.#find(rows, bounds);
  }

  /** Brings the next row into play. False when it contradicts the rows before it. */
  addRow(): boolean {
    const row = this.#rows.length;
    this.#rows.push(row);
    for (const { fit, breaks } of this.#examples) if (!this.#fitter.gives(fit, row)) breaks.push(row);
    return this.#examples.some(({ breaks }) => breaks.length === 0) || !!this.#find(this.#rows, this.#bounds);
  }

  /** From now on, proofs may lean on these. */
  learn({ inside, outside }: Facts): void {
    for (const copy of inside) this.#narrow(this.#bounds, copy, true);
    for (const copy of outside) this.#narrow(this.#bounds, copy, false);
    const had = inside.map((copy) => this.#featureOf(copy));
    const lacked = new Set(outside.map((copy) => this.#featureOf(copy)));
    this.#examples = this.#examples.filter(
      ({ fit }) =>
        had.every((feature) => fit.includes(feature)) && !fit.some((feature) => lacked.has(feature)),
    );
  }

  /** Whether these rows prove the claim. By default they are all the rows in play. */
  proves(claim: Claim, rows: readonly number[] = this.#rows): boolean {
    const feature = this.#featureOf(claim.copy);
    for (const { fit, breaks } of this.#examples)
      if (!breaks.some((row) => rows.includes(row)) && fit.includes(feature) !== claim.isIn) return false;
    return this.#findAgainst(claim, rows) === null;
  }

  /** Whether the rows in play leave only one set of letters. */
  settlesAll(): boolean {
    const example = this.#examples.find(({ breaks }) => breaks.length === 0);
    return (
      !!example && copiesIn(example.fit, this.#alphabet).every((copy) => this.proves({ copy, isIn: true }))
    );
  }

  /**
   * At most `size` rows that prove the claim, if there are such. A proof must hold a row that each
   * counter-example breaks, so those rows are the only ones worth adding.
   */
  rowsProving(claim: Claim, size: number, deadline: number): number[] | undefined {
    const feature = this.#featureOf(claim.copy);
    const against = this.#examples.filter(({ fit }) => fit.includes(feature) !== claim.isIn);
    const tried = new Uint8Array(this.#rows.length);

    const extend = (rows: number[], standing: Example[], seen: number): number[] | undefined => {
      this.#choosing++;
      if (this.work > deadline) return undefined;
      let example = standing[0];
      for (const other of standing) if (other.breaks.length < example!.breaks.length) example = other;
      if (!example) {
        const found = this.#findAgainst(claim, rows);
        if (!found) return found === null ? rows : undefined;
        against.push((example = found));
      }
      if (rows.length === size) return undefined;
      const choices = example.breaks.filter((row) => !tried[row]).reverse();
      let proof: number[] | undefined;
      for (const row of choices) {
        for (; seen < against.length; seen++)
          if (!against[seen]!.breaks.some((broken) => rows.includes(broken))) standing.push(against[seen]!);
        const isLast = rows.length + 1 === size;
        if (!isLast || standing.every(({ breaks }) => breaks.includes(row)))
          proof = extend(
            [...rows, row],
            standing.filter(({ breaks }) => !breaks.includes(row)),
            seen,
          );
        if (proof || this.work > deadline) break;
        tried[row] = 1;
      }
      for (const row of choices) tried[row] = 0;
      return proof;
    };
    return extend([], [...against], against.length)?.sort((a, b) => a - b);
  }

  /** Rows that prove a true claim, none of which can be spared. Quick, though there may be fewer. */
  rowsNeededFor(claim: Claim): number[] {
    return this.#rows.reduce(
      (rows, spared) => {
        const others = rows.filter((row) => row !== spared);
        return this.proves(claim, others) ? others : rows;
      },
      [...this.#rows],
    );
  }
}
