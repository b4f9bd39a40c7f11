import { lengthOf } from "../rules";
import type { Position } from "../solver/candidates";
import { clueFrom } from "./clues";
import type { Copy } from "./copies";
import { nextInference, type Inference } from "./inferences";
import { leadsFrom, type Lead } from "./leads";

export interface Deductions {
  /** For each turn, what its reply settled and why. */
  readonly steps: Inference[][];
  readonly leads: Lead[];
  readonly letters: Record<string, "in" | "out">;
}

/** What follows from the replies by logic alone, with no word list: a person could do it on paper. */
export function deduce({ rules, turns }: Position): Deductions {
  const known = new Map<Copy, boolean>();
  const cluesAfter = (count: number) => turns.slice(0, count).map((turn) => clueFrom(turn, known));

  const steps = turns.map((turn, index) => {
    const inferences: Inference[] = [];
    for (let next; !turn.correct && (next = nextInference(cluesAfter(index + 1), rules.length));) {
      for (const copy of next.inside) known.set(copy, true);
      for (const copy of next.outside) known.set(copy, false);
      inferences.push(next);
    }
    return inferences;
  });

  const clues = cluesAfter(turns.length);
  const marked = (copies: Copy[], mark: "in" | "out") =>
    copies.filter((copy) => lengthOf(copy) === 1).map((letter) => [letter, mark] as const);
  const letters = clues.flatMap((clue) => [...marked(clue.inside, "in"), ...marked(clue.outside, "out")]);
  return { steps, leads: leadsFrom(clues), letters: Object.fromEntries(letters) };
}
