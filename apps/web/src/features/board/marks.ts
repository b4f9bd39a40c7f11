import { useOutbox, type Target } from "../api/outbox";
import type { Outputs } from "../api/trpc";

export type Marks = Outputs["game"]["get"]["marks"];
export type Mark = NonNullable<Marks[string]>;

/** The player's notes on letters, and the way to change them. Null rubs a mark out. */
export interface Notes {
  readonly marks: Marks;
  readonly change: (marks: Record<string, Mark | null>) => void;
}

const NEXT = { none: "out", out: "in", in: "maybe", maybe: null } as const;

export const cycleMark = ({ marks, change }: Notes, letter: string) =>
  change({ [letter]: NEXT[marks[letter] ?? "none"] });

/** A mark shows at once, and is saved behind the scenes. */
export function useNotes(target: Target, saved: Marks): Notes {
  const { outbox, unsent } = useOutbox(target);
  const merged = Object.entries({ ...saved, ...unsent.marks });
  return {
    marks: Object.fromEntries(merged.map(([letter, mark]) => [letter, mark ?? undefined])),
    change: (marks) => outbox.change({ marks: { ...outbox.unsent.marks, ...marks } }),
  };
}
