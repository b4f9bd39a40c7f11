import { pairsOf, without, type Clue } from "./clues";
import { listCopies, sayAre, type Copy } from "./copies";

/** A step of reasoning that settles some copies. */
export interface Inference {
  readonly inside: readonly Copy[];
  readonly outside: readonly Copy[];
  readonly text: string;
}

function conclude(reason: string, inside: Copy[], outside: Copy[]): Inference[] {
  const parts = [inside.length > 0 && sayAre(inside, "in"), outside.length > 0 && sayAre(outside, "out")];
  const conclusion = parts.filter(Boolean).join(", and ");
  return conclusion ? [{ inside, outside, text: `${reason}, so ${conclusion}` }] : [];
}

/** The score is already accounted for, or it needs every letter that is still open. */
function byCounting({ scored, inside, outside, open, need }: Clue): Inference[] {
  if (need === 0)
    return conclude(inside.length > 0 ? `${scored} and ${sayAre(inside, "in")}` : scored, [], open);
  if (need !== open.length) return [];
  return conclude(outside.length > 0 ? `${scored} and ${sayAre(outside, "out")}` : scored, open, []);
}

/** One guess beat another by as much as its own letters possibly could. */
function byComparing([higher, lower]: [Clue, Clue]): Inference[] {
  const gained = without(higher.open, lower.open);
  const lost = without(lower.open, higher.open);
  if (higher.need - lower.need !== gained.length) return [];
  return conclude(`${higher.scored} and ${lower.scored}`, gained, lost);
}

/** One guess and the letters known to be in fill the whole word. */
function byLength(clues: readonly Clue[], length: number): Inference[] {
  const inside = [...new Set(clues.flatMap((clue) => clue.inside))];
  const open = [...new Set(clues.flatMap((clue) => clue.open))];
  if (inside.length === length) return conclude(`all ${length} letters are found`, [], open);
  return clues
    .filter((clue) => clue.need + inside.length === length)
    .flatMap((clue) => {
      const reason = `${clue.scored}, which with ${listCopies(without(inside, clue.inside))} fills the word`;
      return conclude(reason, [], without(open, clue.open));
    });
}

/** The simplest step that can be taken next, if there is one. */
export function nextInference(clues: readonly Clue[], length: number): Inference | undefined {
  return clues.flatMap(byCounting)[0] ?? byLength(clues, length)[0] ?? pairsOf(clues).flatMap(byComparing)[0];
}
