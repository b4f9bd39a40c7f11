import clsx from "clsx";
import type { ReactNode } from "react";

interface Props {
  label: string;
  headings: readonly string[];
  /** The column that takes the spare width. The others hold figures. */
  wide?: number;
  rows: readonly { cells: readonly ReactNode[]; stressed?: boolean; quiet?: boolean }[];
}

export function Table({ label, headings, wide = 0, rows }: Props) {
  const look = (column: number) =>
    clsx("px-1.5 py-2", column === wide ? "w-full text-left wrap-anywhere" : "text-right tabular-nums");
  return (
    <table aria-label={label} className="w-full">
      <thead className="text-sm text-faded">
        <tr>
          {headings.map((heading, column) => (
            <th key={heading} scope="col" className={clsx(look(column), "font-medium")}>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody className="divide-y border-y">
        {rows.map(({ cells, stressed, quiet }, index) => (
          <tr key={index} className={clsx(stressed && "bg-wash font-semibold", quiet && "text-faded italic")}>
            {cells.map((cell, column) => (
              <td key={column} className={look(column)}>
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
