import { nameOf } from "../analysis/clues";
import {
  lettersIn,
  marksIn,
  marksOf,
  reasonBeyond,
  reasonFrom,
  type Mark,
  type Stage,
} from "../analysis/deductions";
import { leadsFrom } from "../analysis/leads";
import { solveAt } from "../analysis/puzzle-steps";
import type { Inference } from "../analysis/reasons";
import { ENGLISH_SPELLING, lettersOf, type Lexicon } from "../rules";
import type { Position } from "../solver/candidates";
import { describeInference, describeLead } from "./inference";
import { Phrases } from "./phrases";

type Writing = Pick<Lexicon, "alphabet" | "spelling">;

const A_TO_Z: Writing = { alphabet: lettersOf("abcdefghijklmnopqrstuvwxyz"), spelling: ENGLISH_SPELLING };

/** One thing to teach. It may lean on the marks of the proofs before it. Turns and rows count from 0. */
export interface Proof {
  readonly turn: number;
  readonly rows: number[];
  readonly marks: Record<string, Mark>;
  readonly text: string;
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

/** What a turn's reply settled and why. */
export function describeTurn(
  say: Phrases,
  { inferences }: Pick<Stage, "inferences">,
  turn: number,
  length: number,
) {
  const steps = inferences.map((step) => ({ ...step, text: describeInference(say, step, length) }));
  const proofs = steps.map((step): Proof => ({
    turn,
    rows: step.rows.map(({ index }) => index),
    marks: marksOf(step),
    text: step.text,
    places: placesIn(step),
  }));
  return { steps, proofs };
}

export const describeLeads = (say: Phrases, { rows, known }: Stage) =>
  leadsFrom(rows, known).map((lead) => ({ ...lead, text: describeLead(say, lead) }));

/** `steps` holds each turn's reasoning in full, and `proofs` the same steps as one list to teach from. */
export function deduce(position: Position, { alphabet, spelling }: Writing = A_TO_Z) {
  const say = new Phrases(spelling.locale);
  const stages = reasonFrom(position, alphabet);
  const turns = stages.map((stage, turn) => describeTurn(say, stage, turn, position.rules.length));
  const last = stages.at(-1);
  return {
    steps: turns.map(({ steps }) => steps),
    proofs: turns.flatMap(({ proofs }) => proofs),
    leads: last ? describeLeads(say, last) : [],
    letters: last ? lettersIn(last.known) : {},
  };
}

/** For a player with these marks: the steps that are left, easiest first, and every mark that the scores prove. */
export function coachFrom(
  marks: Record<string, Mark>,
  position: Position,
  { alphabet, spelling }: Writing = A_TO_Z,
) {
  const { turns, rules } = position;
  const { inferences, known } = reasonBeyond(marks, position, alphabet);
  const { proofs } = describeTurn(
    new Phrases(spelling.locale),
    { inferences },
    turns.length - 1,
    rules.length,
  );
  return { steps: proofs, proved: marksIn(known) };
}

/** A puzzle's solution from its clues, by the easiest steps. It stops when every letter is found. */
export function explainPuzzle({ rules, turns }: Position, { spelling }: Writing = A_TO_Z): Proof[] {
  const inferences = solveAt("hard", turns, rules.length).steps;
  return describeTurn(new Phrases(spelling.locale), { inferences }, turns.length - 1, rules.length).proofs;
}
