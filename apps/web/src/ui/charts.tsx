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

const BOX = { left: 24, right: 292, top: 8, bottom: 122 };

export function LineChart({ title, values }: { title: string; values: readonly number[] }) {
  const most = Math.max(2, ...values);
  const x = (index: number) => BOX.left + ((BOX.right - BOX.left) * (index + 0.5)) / values.length;
  const y = (value: number) => BOX.bottom - ((BOX.bottom - BOX.top) * value) / most;
  return (
    <figure>
      <figcaption className="mb-2 text-sm font-semibold">{title}</figcaption>
      <svg role="img" aria-label={values.join(", ")} viewBox="0 0 300 130" className="w-full">
        {[0, Math.round(most / 2), most].map((value) => (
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
          <circle key={index} cx={x(index)} cy={y(value)} r={3} className="fill-ink" />
        ))}
      </svg>
    </figure>
  );
}
