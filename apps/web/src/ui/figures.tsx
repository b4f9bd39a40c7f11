import clsx from "clsx";
import type { ReactNode } from "react";

/** A few large figures side by side, each over its name. */
export function Figures({ figures, className }: { figures: Record<string, ReactNode>; className?: string }) {
  return (
    <dl className={clsx("grid auto-cols-fr grid-flow-col divide-x text-center", className)}>
      {Object.entries(figures).map(([name, figure]) => (
        <div key={name} className="flex flex-col-reverse justify-end px-1">
          <dt className="text-xs text-faded sm:text-sm">{name}</dt>
          <dd className="font-serif text-2xl font-semibold whitespace-nowrap sm:text-3xl">{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
