import { DownloadLink } from "@/ui/button";
import { Section } from "@/ui/page";
import { Table } from "@/ui/table";
import type { Inputs, Outputs } from "../api/trpc";

const FIGURES = ["Games", "Solved", "Mean guesses"];

const figuresOf = ({
  games,
  solved,
  meanGuesses,
}: {
  games: number;
  solved: number;
  meanGuesses: number | null;
}) => [games, solved, meanGuesses?.toFixed(1) ?? "–"];

export function ClassResults({
  of,
  players,
  hardestWords,
}: Outputs["class"]["results"] & { of: Inputs["class"]["results"] }) {
  const rows = players.map((row) => {
    const who = (
      <>
        {row.player} <span className="block text-xs text-faded">hardest: {row.hardestWords.join(", ")}</span>
      </>
    );
    return { cells: [who, ...figuresOf(row)] };
  });
  return (
    <Section title="Class results">
      <Table label="Players" headings={["Player", ...FIGURES]} rows={rows} />
      <Table
        label="Hardest words"
        headings={["Hardest words", ...FIGURES]}
        rows={hardestWords.map((row) => ({ cells: [row.word, ...figuresOf(row)] }))}
      />
      <div>
        <DownloadLink href={`/api/lists/results?${new URLSearchParams(of)}`}>Export results</DownloadLink>
      </div>
    </Section>
  );
}
