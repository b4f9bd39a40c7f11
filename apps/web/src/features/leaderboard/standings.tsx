import { Bot } from "lucide-react";
import { Link } from "@/ui/link";
import { Table } from "@/ui/table";
import { useTranslator } from "@/ui/translator";
import type { Outputs } from "@/client/trpc";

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
  const t = useTranslator();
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
  if (rows.length === 0) return <p>{t("leaderboard.nobodyYet")}</p>;

  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals, useGrouping: false };
  const playerRow = (line: Line) => ({
    stressed: isMine(line),
    cells: [
      line.provisional ? "–" : t.format.number(line.rank),
      <>
        <Link href={`/players/${line.playerId}`} className="link">
          {line.name}
        </Link>{" "}
        {line.provisional && (
          <span className="inline-block text-xs font-normal text-faded">
            {t("leaderboard.toGo", { count: line.gamesLeft })}
          </span>
        )}
      </>,
      t.format.number(line.figure, digits),
      line.games,
    ],
  });
  const markerRow = ({ level, figure }: (typeof computers)[number]) => ({
    quiet: true,
    cells: [
      <Bot key="icon" size={18} className="ml-auto" />,
      t(`game.computer.${level}`),
      t.format.number(figure, digits),
      null,
    ],
  });
  return (
    <Table
      label={t("leaderboard.standings")}
      headings={[t("leaderboard.rank"), t("leaderboard.player"), heading, t("leaderboard.games")]}
      wide={1}
      rows={rows.map((row) => ("level" in row ? markerRow(row) : playerRow(row)))}
    />
  );
}
