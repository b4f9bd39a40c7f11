import type { Hidden } from "../codes";
import type { Row } from "../outline";
import { tidied } from "../text";
import { MAX_VALUES, requireWithinLimit } from "../unreadable";

export interface SheetRow extends Row {
  readonly line: number;
  readonly isHidden: boolean;
}

/** What can be seen of a workbook, and a name for each thing that cannot. */
export class Workbook {
  readonly sheets: { name: string; rows: Row[] }[] = [];
  readonly hidden: Hidden[] = [];
  #cost = 0;

  /** Shared strings and repeats let a small file hold text without end. */
  spend(cells: readonly string[]): void {
    this.#cost += cells.reduce((sum, { length }) => sum + 1 + length / 20, 0);
    requireWithinLimit(this.#cost, MAX_VALUES);
  }

  addSheet(name: string, all: SheetRow[], isColumnHidden: (at: number) => boolean): void {
    const columns = new Set<number>();
    const rows: Row[] = [];
    for (const { line, cells, isHidden } of all) {
      if (isHidden) this.hidden.push({ code: "hidden-row", sheet: name, number: line });
      const shown = cells.map((cell, at) => {
        if (cell && isColumnHidden(at)) columns.add(at);
        return isHidden || isColumnHidden(at) ? "" : tidied(cell).trim();
      });
      if (shown.some(Boolean)) rows.push({ line, cells: shown });
    }
    for (const at of columns) this.hidden.push({ code: "hidden-column", sheet: name, number: at + 1 });
    if (rows.length > 0) this.sheets.push({ name, rows });
  }
}
