import { useTranslator } from "@/ui/translator";

const BOX = { left: 40, right: 312, top: 8, bottom: 104 };

interface Props {
  /** The words left at the start, and after each turn. A win leaves none. */
  lines: { name: string; counts: number[]; dashed?: boolean }[];
  /** The turns to draw attention to, from 1. */
  stressed: number[];
}

/** Each tenfold fall is the same step down, or all but the first turn would lie flat. */
export function WordsLeftChart({ lines, stressed }: Props) {
  const t = useTranslator();
  const most = Math.max(2, ...lines.flatMap(({ counts }) => counts));
  const turns = Math.max(...lines.map(({ counts }) => counts.length - 1));
  const x = (turn: number) => BOX.left + ((BOX.right - BOX.left) * turn) / turns;
  const y = (count: number) => BOX.bottom - ((BOX.bottom - BOX.top) * Math.log1p(count)) / Math.log1p(most);
  const ticks = [0, 10, 100, 1000, 10_000].filter((tick) => tick <= most);
  const told = lines
    .map(({ name, counts }) => t("review.lineOfChart", { name, counts: counts.join(", ") }))
    .join(". ");
  return (
    <figure>
      <figcaption className="flex flex-wrap gap-x-3 text-xs">
        <strong className="mr-auto text-sm">{t("review.wordsLeft")}</strong>
        {lines.map(({ name, dashed }) => (
          <span key={String(dashed)} className="flex items-center gap-1">
            <span
              className={dashed ? "w-4 border-t-2 border-dashed border-edge" : "w-4 border-t-2 border-ink"}
            />
            {name}
          </span>
        ))}
      </figcaption>
      <svg
        role="img"
        aria-label={`${t("review.wordsLeft")}. ${told}`}
        viewBox="0 0 320 122"
        className="w-full fill-faded text-[10px]"
      >
        {ticks.map((tick) => (
          <g key={tick}>
            <line x1={BOX.left} x2={BOX.right} y1={y(tick)} y2={y(tick)} className="stroke-rule" />
            <text x={BOX.left - 6} y={y(tick) + 3} textAnchor="end">
              {t.format.number(tick)}
            </text>
          </g>
        ))}
        {Array.from({ length: turns + 1 }, (_, turn) => (
          <text key={turn} x={x(turn)} y={119} textAnchor="middle">
            {turn === 0 ? t("review.turnAxis") : turn}
          </text>
        ))}
        {lines.toReversed().map(({ counts, dashed }) => (
          <polyline
            key={String(dashed)}
            points={counts.map((count, turn) => `${x(turn)},${y(count)}`).join(" ")}
            strokeDasharray={dashed ? "4 3" : undefined}
            className={dashed ? "fill-none stroke-edge stroke-2" : "fill-none stroke-ink stroke-2"}
          />
        ))}
        {stressed.map((turn) => (
          <circle
            key={turn}
            cx={x(turn)}
            cy={y(lines[0]?.counts[turn] ?? 0)}
            r={4.5}
            className="fill-highlight stroke-ink stroke-2"
          />
        ))}
      </svg>
    </figure>
  );
}
