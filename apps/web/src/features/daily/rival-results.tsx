import { Table } from "@/ui/table";
import { useTranslator } from "@/ui/translator";
import { nameOf } from "@/shared/people";
import type { Outputs } from "@/client/trpc";

/** The viewer's result among their rivals', best first. */
export function RivalResults({ results: { you, rivals } }: { results: Outputs["daily"]["results"] }) {
  const t = useTranslator();
  if (rivals.length === 0) return null;
  const lines = [
    { name: t("common.you"), isYou: true, solved: you.status === "solved", guesses: you.guesses },
    ...rivals.map((rival) => ({ ...rival, name: nameOf(t, rival), isYou: false })),
  ].sort((a, b) => Number(b.solved) - Number(a.solved) || a.guesses - b.guesses);
  return (
    <Table
      label={t("daily.youAndYourRivals")}
      headings={[t("daily.youAndYourRivals"), t("daily.guesses")]}
      rows={lines.map(({ name, isYou, solved, guesses }) => ({
        stressed: isYou,
        cells: [name, solved ? guesses : t("daily.missed")],
      }))}
    />
  );
}
