import { pairsOf, without, type Clue } from "./clues";
import { listCopies, type Copy } from "./copies";

/** Something known of a group, though of no letter in it: exactly `count` of these copies are in. */
export interface Lead {
  readonly copies: readonly Copy[];
  readonly count: number;
  readonly text: string;
}

const MOST_LEADS = 3;
const NUMBERS = ["none", "one", "two", "three", "four", "five", "six", "seven"];

function leadOf(copies: Copy[], count: number): Lead[] {
  if (count <= 0 || count >= copies.length) return [];
  const claim = `${NUMBERS[count]} of ${listCopies(copies)} ${count === 1 ? "is" : "are"} in`;
  return [{ copies, count, text: copies.length === 2 ? `${claim}, not both` : claim }];
}

/** The tightest leads: from one clue, or from what is left of it once a clue inside it is taken away. */
export function leadsFrom(clues: readonly Clue[]): Lead[] {
  const remainders = pairsOf(clues)
    .filter(([whole, part]) => without(part.open, whole.open).length === 0)
    .flatMap(([whole, part]) => leadOf(without(whole.open, part.open), whole.need - part.need));
  const leads = [...clues.flatMap(({ open, need }) => leadOf(open, need)), ...remainders];
  const distinct = new Map(leads.map((lead) => [lead.text, lead]));
  return [...distinct.values()].sort((a, b) => a.copies.length - b.copies.length).slice(0, MOST_LEADS);
}
