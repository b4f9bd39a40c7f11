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
