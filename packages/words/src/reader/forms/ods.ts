// OpenDocument's spreadsheets, from their XML. The workbook libraries skip grouped rows here, and do not say what is hidden.
import { isTag, isText, type ChildNode, type Element } from "domhandler";
import { DomUtils, parseDocument } from "htmlparser2";
import { Workbook, type SheetRow } from "./sheet";

const MOST_COLUMNS = 16_384;

const childrenOf = (element: Element) => element.children.filter(isTag);
const repeatsOf = (element: Element, of: "rows" | "columns") =>
  Math.max(1, Number(element.attribs[`table:number-${of}-repeated`]) || 1);

/** A table's rows or columns in order, out of whatever groups they are in. */
function* linesIn(
  parent: Element,
  name: string,
  inHiddenGroup = false,
): Generator<[Element, isHidden: boolean]> {
  for (const child of childrenOf(parent)) {
    const { "table:visibility": visibility = "visible", "table:display": display } = child.attribs;
    if (child.name === name) yield [child, inHiddenGroup || visibility !== "visible"];
    else if (child.name !== "table:table-row")
      yield* linesIn(child, name, inHiddenGroup || display === "false");
  }
}

/** A comment on a cell is among its children, and is no paragraph of its own. */
function textOf(node: ChildNode): string {
  if (isText(node)) return node.data;
  if (!isTag(node) || node.name === "office:annotation") return "";
  if (node.name === "text:s" || node.name === "text:tab") return " ";
  return node.children.map(textOf).join("") + (/^text:(?:p|h|line-break)$/.test(node.name) ? "\n" : "");
}

function cellsOf(row: Element): string[] {
  const cells: string[] = [];
  let at = 0;
  for (const cell of childrenOf(row)) {
    const text = cell.name === "table:table-cell" ? textOf(cell).trim() : "";
    const end = Math.min(at + repeatsOf(cell, "columns"), MOST_COLUMNS);
    while (text && cells.length < end) cells.push(cells.length < at ? "" : text);
    at = end;
  }
  return cells;
}

export function readOds(xml: string): Workbook {
  const { children } = parseDocument(xml, { xmlMode: true });
  const hiddenStyles = DomUtils.findAll(
    ({ name, attribs }) => name === "style:table-properties" && attribs["table:display"] === "false",
    children,
  ).map(({ parent }) => (parent as Element).attribs["style:name"]);
  const [body] = DomUtils.getElementsByTagName("office:spreadsheet", children, true, 1);
  const workbook = new Workbook();
  for (const table of body ? childrenOf(body).filter(({ name }) => name === "table:table") : []) {
    const name = table.attribs["table:name"]?.slice(0, 40) ?? "";
    if (
      table.attribs["table:display"] === "false" ||
      hiddenStyles.includes(table.attribs["table:style-name"] ?? "")
    ) {
      workbook.hidden.push({ code: "hidden-sheet", sheet: name });
      continue;
    }
    const hiddenColumns: boolean[] = [];
    for (const [column, isHidden] of linesIn(table, "table:table-column"))
      for (let left = repeatsOf(column, "columns"); left > 0 && hiddenColumns.length < MOST_COLUMNS; left--)
        hiddenColumns.push(isHidden);
    const rows: SheetRow[] = [];
    let line = 1;
    for (const [row, isHidden] of linesIn(table, "table:table-row")) {
      const cells = cellsOf(row);
      workbook.spend(cells);
      // A row that repeats holds no new word.
      if (cells.length > 0) rows.push({ line, cells, isHidden });
      line += repeatsOf(row, "rows");
    }
    workbook.addSheet(name, rows, (at) => hiddenColumns[at] === true);
  }
  return workbook;
}
