// The reasoning as it is taught: a list of steps, each with the rows that it uses and the marks that it earns.
import { lettersOf, type Lexicon } from "../rules";
import type { Position } from "../solver/candidates";
import { nameOf } from "./clues";
import { lettersIn, marksIn, marksOf, reasonBeyond, reasonFrom, type Mark, type Stage } from "./deductions";
import { leadsFrom } from "./leads";
import { solveAt } from "./puzzle-steps";
import type { Inference } from "./reasons";

/** The coach needs no words, only their letters. */
export type Letters = Pick<Lexicon, "alphabet">;

const A_TO_Z: Letters = { alphabet: lettersOf("abcdefghijklmnopqrstuvwxyz") };

/** One thing to teach. It may lean on the marks of the proofs before it. Turns and rows count from 0. */
export interface Proof {
  readonly turn: number;
  readonly rows: number[];
  readonly marks: Record<string, Mark>;
  /** Why it holds. */
  readonly inference: Inference;
  /** Where the step counts the word's places, they are all here: each with its letter, or the row that it is from. */
  readonly places?: ({ readonly letter: string } | { readonly row: number })[];
}

function placesIn({ reason }: Inference): Proof["places"] {
  if (reason.code !== "fills-the-word") return undefined;
  return [
    ...reason.found.toSorted().map((copy) => ({ letter: nameOf(copy) })),
    ...reason.clues.flatMap(({ row, need }) => Array.from({ length: need }, () => ({ row: row.index }))),
  ];
}

export const proofOf = (inference: Inference, turn: number): Proof => ({
  turn,
  rows: inference.rows.map(({ index }) => index),
  marks: marksOf(inference),
  inference,
  places: placesIn(inference),
});

/** What a turn's reply settled and why. */
export const proofsIn = ({ inferences }: Pick<Stage, "inferences">, turn: number): Proof[] =>
  inferences.map((inference) => proofOf(inference, turn));

/** The proofs of all these turns, and where they leave the reasoning. */
export function findingsOf(stages: readonly Stage[]) {
  const last = stages.at(-1);
  return {
    proofs: stages.flatMap(proofsIn),
    leads: last ? leadsFrom(last.rows, last.known) : [],
    letters: last ? lettersIn(last.known) : {},
  };
}

/** `steps` holds each turn's reasoning, and `proofs` the same steps as one list to teach from. */
export function deduce(position: Position, { alphabet }: Letters = A_TO_Z) {
  const stages = reasonFrom(position, alphabet);
  return { steps: stages.map(({ inferences }) => inferences), ...findingsOf(stages) };
}

/** For a player with these marks: the steps that are left, easiest first, and every mark that the scores prove. */
export function coachFrom(marks: Record<string, Mark>, position: Position, { alphabet }: Letters = A_TO_Z) {
  const beyond = reasonBeyond(marks, position, alphabet);
  return { steps: proofsIn(beyond, position.turns.length - 1), proved: marksIn(beyond.known) };
}

/** A puzzle's solution from its clues, by the easiest steps. It stops when every letter is found. */
export const explainPuzzle = ({ rules, turns }: Position): Proof[] =>
  solveAt("hard", turns, rules.length).steps.map((step) => proofOf(step, turns.length - 1));
