// Puts the engine's findings into a reader's language. `spelling` is that of the game's words.
import type { Exercise, GameReview, Lead, Proof, Spelling } from "@jotto/engine";
import type { Translator } from "../index";
import { describeInference, describeLead } from "./inference";
import { Phrases } from "./phrases";
import { describeTurningPoint } from "./turning-point";

export { describeFault } from "./diagnosis";

export type WordedProof = Omit<Proof, "inference"> & { readonly text: string };

export const describeProof = (
  t: Translator,
  spelling: Spelling,
  { inference, ...proof }: Proof,
): WordedProof => ({
  ...proof,
  text: describeInference(new Phrases(t, spelling), inference),
});

/** Anything that has proofs and leads, with those in words. */
export function describeFindings<Findings extends { proofs: Proof[]; leads: Lead[] }>(
  t: Translator,
  spelling: Spelling,
  { proofs, leads, ...rest }: Findings,
) {
  const say = new Phrases(t, spelling);
  return {
    ...rest,
    proofs: proofs.map((proof) => describeProof(t, spelling, proof)),
    leads: leads.map((lead) => describeLead(say, lead)),
  };
}

export function describeReview(t: Translator, spelling: Spelling, review: GameReview) {
  const say = new Phrases(t, spelling);
  return {
    ...review,
    turns: review.turns.map((turn) => {
      const worded = describeFindings(t, spelling, turn);
      return { ...worded, deductions: worded.proofs.map(({ text }) => text) };
    }),
    turningPoints: review.turningPoints.map((point) => ({
      turn: point.turn,
      text: describeTurningPoint(say, point, review.turns[point.turn]!),
    })),
  };
}

export const describeExercise = (t: Translator, spelling: Spelling, exercise: Exercise) =>
  exercise.kind === "mark" ? { ...exercise, proof: describeProof(t, spelling, exercise.proof) } : exercise;
