import { Table } from "@/ui/table";
import { nameOf } from "@/shared/people";
import type { Outputs } from "@/client/trpc";

/** The viewer's result among their rivals', best first. */
export function RivalResults({ results: { you, rivals } }: { results: Outputs["daily"]["results"] }) {
  if (rivals.length === 0) return null;
  const lines = [
    { name: "You", isYou: true, solved: you.status === "solved", guesses: you.guesses },
    ...rivals.map((rival) => ({ ...rival, name: nameOf(rival), isYou: false })),
  ].sort((a, b) => Number(b.solved) - Number(a.solved) || a.guesses - b.guesses);
  return (
    <Table
      label="You and your rivals"
      headings={["You and your rivals", "Guesses"]}
      rows={lines.map(({ name, isYou, solved, guesses }) => ({
        stressed: isYou,
        cells: [name, solved ? guesses : "Missed"],
      }))}
    />
  );
}
