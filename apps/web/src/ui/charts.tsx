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

const BOX = { left: 34, right: 292, top: 8, bottom: 122 };

interface LineProps {
  title: string;
  values: readonly number[];
  /** The scale then runs between the multiples of this that hold the values, and not from zero. */
  step?: number;
  /** Labels for the left and the right end. */
  ends?: readonly string[];
}

export function LineChart({ title, values, step, ends }: LineProps) {
  const least = step ? step * Math.floor((Math.min(...values) - 1) / step) : 0;
  const most = step ? step * Math.ceil(Math.max(...values) / step) : Math.max(2, ...values);
  const x = (index: number) => BOX.left + ((BOX.right - BOX.left) * (index + 0.5)) / values.length;
  const y = (value: number) => BOX.bottom - ((BOX.bottom - BOX.top) * (value - least)) / (most - least);
  return (
    <figure>
      <figcaption className="mb-2 text-sm font-semibold">{title}</figcaption>
      <svg role="img" aria-label={values.join(", ")} viewBox="0 0 300 130" className="w-full">
        {[least, Math.round((least + most) / 2), most].map((value) => (
          <g key={value}>
            <line x1={BOX.left} x2={BOX.right} y1={y(value)} y2={y(value)} className="stroke-rule" />
            <text x={BOX.left - 6} y={y(value) + 4} textAnchor="end" className="fill-faded text-[11px]">
              {value}
            </text>
          </g>
        ))}
        <polyline
          points={values.map((value, index) => `${x(index)},${y(value)}`).join(" ")}
          className="fill-none stroke-ink stroke-2"
        />
        {values.map((value, index) => (
          <circle
            key={index}
            cx={x(index)}
            cy={y(value)}
            r={values.length > 40 ? 0 : 3}
            className="fill-ink"
          />
        ))}
      </svg>
      {ends && (
        <p className="flex justify-between pl-9 text-xs text-faded">
          <span>{ends[0]}</span> <span>{ends[1]}</span>
        </p>
      )}
    </figure>
  );
}
