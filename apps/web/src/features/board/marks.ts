import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { UNTIL_ANSWERED } from "../api/failures";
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

type Changes = Parameters<Notes["change"]>[0];

/** A mark shows at once, and is saved behind the scenes, in the order in which it was made. */
export function useNotes(saved: Marks, save: (marks: Changes) => Promise<unknown>): Notes {
  const [changes, setChanges] = useState<Changes>({});
  const { mutate } = useMutation({ mutationFn: save, ...UNTIL_ANSWERED, scope: { id: "marks" } });
  const merged = Object.entries({ ...saved, ...changes });
  return {
    marks: Object.fromEntries(merged.map(([letter, mark]) => [letter, mark ?? undefined])),
    change(marks) {
      setChanges((before) => ({ ...before, ...marks }));
      mutate(marks);
    },
  };
}
