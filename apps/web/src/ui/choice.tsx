import clsx from "clsx";
import { useId } from "react";

interface Props<T> {
  legend: string;
  hideLegend?: boolean;
  options: readonly { value: T; label: string; note?: string }[];
  value: T | null;
  onChange: (value: T) => void;
}

/** One of a few, side by side. They are native radio buttons, so the arrow keys work. */
export function Choice<T extends string>({ legend, hideLegend, options, value, onChange }: Props<T>) {
  const name = useId();
  return (
    <fieldset className="min-w-0">
      <legend className={hideLegend ? "sr-only" : "mb-1 text-sm font-semibold"}>{legend}</legend>
      <div
        className={clsx("grid gap-1.5", options.length === 4 ? "grid-cols-2" : "auto-cols-fr grid-flow-col")}
      >
        {options.map((option) => (
          <label
            key={option.value}
            className={clsx(
              "relative grid min-h-11 content-center rounded-md border px-1 py-1 text-center leading-tight",
              "outline-offset-2 outline-action hover:bg-wash has-focus-visible:outline-2",
              "has-checked:border-action has-checked:bg-wash has-checked:shadow-[inset_0_-3px_var(--color-action)]",
            )}
          >
            <input
              type="radio"
              required
              name={name}
              className="absolute inset-0 size-full cursor-pointer opacity-0"
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            <span className="font-semibold">{option.label}</span>{" "}
            {option.note && <span className="text-xs text-faded">{option.note}</span>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
