import { useTranslator } from "./translator";

interface Bar {
  label: string;
  value: number;
}

export function BarChart({ title, bars }: { title: string; bars: readonly Bar[] }) {
  const most = Math.max(1, ...bars.map(({ value }) => value));
  return (
    <figure>
      <figcaption className="mb-2 text-sm font-semibold">{title}</figcaption>
      <dl className="grid grid-cols-[auto_1fr] items-center gap-x-2 gap-y-1 text-sm tabular-nums">
        {bars.map(({ label, value }) => (
          <div key={label} className="contents">
            <dt className="text-right text-faded">{label}</dt>
            <dd className="flex items-center gap-1.5">
              <span
                className="h-4 min-w-px rounded-r-sm bg-ink"
                style={{ width: `${(85 * value) / most}%` }}
              />
              {value}
            </dd>
          </div>
        ))}
      </dl>
    </figure>
  );
}

const BOX = { left: 30, right: 298, top: 8, bottom: 122 };

/** With more points than this, only the misses are drawn beside the line. */
const MOST_DOTS = 60;

interface LineProps {
  title: string;
  values: readonly number[];
  /** The scale runs between the multiples of this that hold the values. */
  step: number;
  /** Which of them were losses. Those are drawn as crosses. */
  missed?: readonly boolean[];
  /** What the line follows, if not the values themselves. */
  trend?: readonly number[];
  /** Labels for the left and the right end. */
  ends?: readonly string[];
}

export function LineChart({ title, values, step, missed, trend = values, ends }: LineProps) {
  const t = useTranslator();
  const most = step * Math.ceil(Math.max(1, ...values) / step);
  const least = Math.min(most - step, step * Math.floor(Math.min(...values) / step));
  const x = (index: number) => BOX.left + ((BOX.right - BOX.left) * (index + 0.5)) / values.length;
  const y = (value: number) => BOX.bottom - ((BOX.bottom - BOX.top) * (value - least)) / (most - least);
  const spoken = values
    .map((value, index) => (missed?.[index] ? t("chart.valueOfALoss", { value }) : value))
    .join(", ");
  const size = values.length > 25 ? 2.5 : 4;
  return (
    <figure className="w-full max-w-md">
      <figcaption className="mb-1 text-sm font-semibold">{title}</figcaption>
      <svg role="img" aria-label={spoken} viewBox="0 0 300 130" className="w-full">
        {[least, (least + most) / 2, most].map((value) => (
          <g key={value}>
            <line x1={BOX.left} x2={BOX.right} y1={y(value)} y2={y(value)} className="stroke-rule" />
            <text x={BOX.left - 4} y={y(value) + 4} textAnchor="end" className="fill-faded text-[10px]">
              {value}
            </text>
          </g>
        ))}
        <polyline
          points={trend.map((value, index) => `${x(index)},${y(value)}`).join(" ")}
          strokeLinejoin="round"
          className="fill-none stroke-ink stroke-2"
        />
        {values.map((value, index) => (
          <g key={index} transform={`translate(${x(index)} ${y(value)})`}>
            {missed?.[index] ? (
              <path
                d={`M${-size} ${-size}L${size} ${size}M${-size} ${size}L${size} ${-size}`}
                className="stroke-faded stroke-2"
              />
            ) : (
              values.length <= MOST_DOTS && <circle r={size} className={missed ? "fill-in" : "fill-ink"} />
            )}
          </g>
        ))}
      </svg>
      <p className="flex justify-between gap-2 pl-8 text-xs text-faded empty:hidden">
        {ends && <span>{ends[0]}</span>}
        {missed && (
          <span aria-hidden>
            <span className="text-in">●</span> {t("chart.won")}
            {missed.includes(true) && <span className="pl-3">✕ {t("chart.lost")}</span>}
          </span>
        )}
        {ends && <span>{ends[1]}</span>}
      </p>
    </figure>
  );
}
