import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { UNTIL_ANSWERED } from "../api/failures";
import { useTRPC } from "../api/trpc";
import type { Marks, Notes } from "./marks";

/** A mark shows at once, and is saved behind the scenes, in the order in which it was made. */
export function useNotes(gameId: string, saved: Marks): Notes {
  const [changes, setChanges] = useState<Parameters<Notes["change"]>[0]>({});
  const save = useMutation(
    useTRPC().game.mark.mutationOptions({ ...UNTIL_ANSWERED, scope: { id: "marks" } }),
  );
  const merged = Object.entries({ ...saved, ...changes });
  return {
    marks: Object.fromEntries(merged.map(([letter, mark]) => [letter, mark ?? undefined])),
    change(marks) {
      setChanges((before) => ({ ...before, ...marks }));
      save.mutate({ gameId, marks });
    },
  };
}
