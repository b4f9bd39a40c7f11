// Picks the next thing to teach: of all that is proved and not yet said, what takes the fewest rows.
import { byCounting, clueFrom, foundIn, hasAny, isFirst, letterOf, pairsOf, without } from "./clues";
import type { Clue, Copy, Facts, Known, Row } from "./clues";
import type { Claim, Prover } from "./prover";
import { suppose, type Supposition } from "./supposition";

export type Reason =
  /** One row, whose score is used up or needs every letter that is left. */
  | { readonly code: "accounted-for" | "needs-the-rest"; readonly clue: Clue }
  /** `higher` needs all that the `shared` letters can give without breaking `lower`. */
  | { readonly code: "compared"; readonly higher: Clue; readonly lower: Clue; readonly shared: Copy[] }
  | { readonly code: "all-found"; readonly found: Copy[] }
  /** What is `found`, and what the rows need besides, take every place. With "no-room", the rows overlap and do not just add up. */
  | {
      readonly code: "fills-the-word" | "no-room";
      readonly found: Copy[];
      readonly clues: Clue[];
      readonly length: number;
    }
  | ({ readonly code: "supposed"; readonly claim: Claim } & Supposition)
  /** Every case was tried, and there is no short way to tell it. */
  | { readonly code: "by-cases"; readonly claim: Claim };

/** A step of reasoning that settles some copies. */
export interface Inference extends Facts {
  readonly rows: readonly Row[];
  readonly reason: Reason;
}

export interface Situation {
  readonly prover: Prover;
  readonly length: number;
  readonly rows: readonly Row[];
  readonly known: Known;
  /** What is proved and not yet taught. */
  readonly untaught: ReadonlyMap<Copy, boolean>;
  /** Claims to find rows for. One stands for all the letters that no row holds. */
  readonly claims: readonly Claim[];
}

/** Steps of search for one inference, after which its rows need only be ones that cannot be spared. */
const MOST_WORK = 20_000;

/** "No second S" can be marked only on an S that is in. */
function teachable({ untaught, known }: Situation, facts: Facts): Facts {
  const inside = facts.inside.filter((copy) => untaught.get(copy) === true);
  const canMark = (copy: Copy) => isFirst(copy) || known.get(letterOf(copy)) === true;
  return { inside, outside: facts.outside.filter((copy) => untaught.get(copy) === false && canMark(copy)) };
}

function byLength(situation: Situation): Inference | undefined {
  const found = foundIn(situation.known);
  if (found.length < situation.length) return undefined;
  return {
    inside: [],
    outside: [...situation.untaught.keys()],
    rows: [],
    reason: { code: "all-found", found },
  };
}

/** Narrows what a step shows to what is worth saying. */
type Sieve = (facts: Facts) => Facts;

export function byOneRow(clues: readonly Clue[], sift: Sieve = (facts) => facts): Inference | undefined {
  for (const clue of clues) {
    const facts = sift(byCounting(clue));
    const code = clue.need === 0 ? "accounted-for" : "needs-the-rest";
    if (hasAny(facts)) return { ...facts, rows: [clue.row], reason: { code, clue } };
  }
  return undefined;
}

/** What is in and what is out are taught apart, since each has a sentence of its own. */
export function byComparing(clues: readonly Clue[], sift: Sieve = (facts) => facts): Inference | undefined {
  for (const [higher, lower] of pairsOf(clues.filter(({ need }) => need > 0))) {
    if (higher.need < lower.need) continue;
    const inside = without(higher.open, lower.open);
    if (higher.need - lower.need !== inside.length) continue;
    const outside = inside.length > 0 ? [] : without(lower.open, higher.open);
    const facts = sift({ inside, outside });
    const reason = { code: "compared", higher, lower, shared: without(higher.open, inside) } as const;
    if (hasAny(facts))
      return { ...facts, rows: [higher.row, lower.row].sort((a, b) => a.index - b.index), reason };
  }
  return undefined;
}

function explain(situation: Situation, claim: Claim, indexes: readonly number[]): Inference {
  const { known, untaught, length } = situation;
  const rows = indexes.map((index) => situation.rows[index]!);
  const held = rows.flatMap(({ copies }) => copies);

  // Rows that shut out a letter which none of them holds shut out every such letter.
  if (rows.length > 0 && !claim.isIn && isFirst(claim.copy) && !held.includes(claim.copy)) {
    const outside = without(
      [...untaught.keys()].filter((copy) => isFirst(copy) && !untaught.get(copy)),
      held,
    );
    const found = foundIn(known);
    const clues = rows.map((row) => clueFrom(row, known));
    const open = clues.flatMap((clue) => clue.open);
    const needed = clues.reduce((sum, { need }) => sum + need, found.length);
    const code = new Set(open).size === open.length && needed === length ? "fills-the-word" : "no-room";
    return { inside: [], outside, rows, reason: { code, found, clues, length } };
  }
  const supposition = suppose(claim, rows, known, length);
  return {
    inside: claim.isIn ? [claim.copy] : [],
    outside: claim.isIn ? [] : [claim.copy],
    rows,
    reason: supposition ? { code: "supposed", claim, ...supposition } : { code: "by-cases", claim },
  };
}

const isDeep = ({ reason }: Inference) => reason.code === "by-cases" || reason.code === "no-room";

/** Letters that the same rows shut out by cases share one sentence, since it would be the same for each. */
function withItsLikes({ claims, prover }: Situation, inference: Inference): Inference {
  const isOut = ({ copy, isIn }: Claim) => !isIn && isFirst(copy);
  if (inference.reason.code !== "by-cases" || !isOut(inference.reason.claim)) return inference;
  const rows = inference.rows.map(({ index }) => index);
  const likes = claims.filter((claim) => isOut(claim) && prover.proves(claim, rows)).map(({ copy }) => copy);
  return { ...inference, outside: [...new Set([...inference.outside, ...likes])] };
}

/** An inference from `size` rows, and one that can be followed if there is a choice. */
function bySearch(situation: Situation, size: number, deadline: number): Inference | undefined {
  let deep: Inference | undefined;
  for (const claim of situation.claims) {
    if (situation.prover.work > deadline) break;
    const rows = situation.prover.rowsProving(claim, size, deadline);
    const inference = rows && explain(situation, claim, rows);
    if (inference && !isDeep(inference)) return inference;
    deep ??= inference;
  }
  return deep && withItsLikes(situation, deep);
}

export function nextInference(situation: Situation): Inference {
  const { prover, rows, known, claims } = situation;
  const deadline = prover.work + MOST_WORK;
  // The newest row comes first, since it is the one being looked at.
  const clues = rows.map((row) => clueFrom(row, known)).reverse();
  const sift = (facts: Facts) => teachable(situation, facts);
  let inference =
    byLength(situation) ??
    bySearch(situation, 0, deadline) ??
    byOneRow(clues, sift) ??
    bySearch(situation, 1, deadline) ??
    byComparing(clues, sift);
  for (let size = 2; !inference && size <= rows.length && prover.work <= deadline; size++)
    inference = bySearch(situation, size, deadline);
  return inference ?? explain(situation, claims[0]!, prover.rowsNeededFor(claims[0]!));
}
