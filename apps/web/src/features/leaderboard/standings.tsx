import { Bot } from "lucide-react";
import { Link } from "@/ui/link";
import { Table } from "@/ui/table";
import type { Outputs } from "@/client/trpc";
import { LEVEL_NAMES } from "../play/level-names";

export type Line = Omit<Outputs["duel"]["ratings"]["rows"][number], "rating"> & { figure: number };

interface Props {
  lines: Line[];
  me: Line | null;
  /** With these, a lower figure is better. */
  markers?: Outputs["leaderboard"]["get"]["markers"];
  heading: string;
  decimals: number;
}

/** The computer's levels stand among the ranked players. So does the viewer, even before they have a rank. */
export function Standings({ lines, me, markers = [], heading, decimals }: Props) {
  const isMine = (line: Line) => line.playerId === me?.playerId;
  const all = me && !lines.some(isMine) ? [...lines, me] : lines;
  const isPlaced = (line: Line) => !line.provisional || isMine(line);
  const computers = markers.map(({ level, score }) => ({ level, figure: score }));
  const rows =
    markers.length === 0
      ? all
      : [
          ...[...computers, ...all.filter(isPlaced)].sort((a, b) => a.figure - b.figure),
          ...all.filter((line) => !isPlaced(line)),
        ];
  if (rows.length === 0) return <p>Nobody is on this board yet.</p>;

  const playerRow = (line: Line) => ({
    stressed: isMine(line),
    cells: [
      line.provisional ? "–" : line.rank.toLocaleString("en"),
      <>
        <Link href={`/players/${line.playerId}`} className="link">
          {line.name}
        </Link>{" "}
        {line.provisional && (
          <span className="inline-block text-xs font-normal text-faded">{line.gamesLeft} to go</span>
        )}
      </>,
      line.figure.toFixed(decimals),
      line.games,
    ],
  });
  const markerRow = ({ level, figure }: (typeof computers)[number]) => ({
    quiet: true,
    cells: [
      <Bot key="icon" size={18} className="ml-auto" />,
      `${LEVEL_NAMES[level]} computer`,
      figure.toFixed(decimals),
      null,
    ],
  });
  return (
    <Table
      label="Standings"
      headings={["Rank", "Player", heading, "Games"]}
      wide={1}
      rows={rows.map((row) => ("level" in row ? markerRow(row) : playerRow(row)))}
    />
  );
}
