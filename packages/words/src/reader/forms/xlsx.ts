import type { Layout } from "../entry";
import { UnreadableFile, SAVE_AS } from "../unreadable";
import { holdsWords } from "./columns";
import { readTable } from "./table";
import { sheetsOf } from "./workbook";
import { unzip } from "./zip";

const FORM = "Excel workbook";
const PARTS = /^xl\/(?:workbook\.xml|_rels\/workbook\.xml\.rels|sharedStrings\.xml|worksheets\/[^/]+\.xml)$/;
const OTHER_ARCHIVES: [RegExp, string, string][] = [
  [/^word\//, "word-document", "a Word document"],
  [/^ppt\//, "presentation", "a PowerPoint presentation"],
  [/^content\.xml$/, "open-document", "an OpenDocument file (.ods or .odt)"],
  [/\.iwa$/, "iwork", "an Apple Numbers or Pages file"],
  [/^xl\//, "bad-workbook", "a damaged or binary (.xlsb) Excel workbook"],
];

function open(bytes: Uint8Array): ReturnType<typeof sheetsOf> {
  try {
    const { names, parts } = unzip(bytes, PARTS);
    if (parts.has("xl/workbook.xml")) return sheetsOf(parts);
    const other = OTHER_ARCHIVES.find(([pattern]) => names.some((name) => pattern.test(name)));
    if (other) throw new UnreadableFile(other[1], `This is ${other[2]}. ${SAVE_AS}`);
    throw new UnreadableFile("archive", "This is a zip archive. Unpack it, and choose the word file inside.");
  } catch (error) {
    if (error instanceof UnreadableFile) throw error;
    throw new UnreadableFile("bad-workbook", `This workbook or zip archive is damaged. ${SAVE_AS}`);
  }
}

export function readXlsx(bytes: Uint8Array): Layout {
  const sheets = open(bytes)
    .map(({ name, rows }) => ({ name, ...readTable(rows, FORM) }))
    .filter(({ selections }) => selections[0]?.entries.length);
  if (sheets.length < 2) return sheets[0] ?? { form: FORM, selections: [], skipped: [] };

  // Lists often run over several sheets, beside a sheet of notes.
  const lists = sheets.filter(
    ({ name, selections }) =>
      !/^(?:notes?|read ?me|about|info|instructions|cover|summary)\b/i.test(name) &&
      holdsWords(selections[0]?.entries ?? []),
  );
  const together = {
    value: "sheets",
    label: "Every sheet of words",
    entries: lists.flatMap(({ selections }) => selections[0]?.entries ?? []),
  };
  const apart = sheets.flatMap(({ name, selections }, index) =>
    selections.map(({ value, label, entries }) => ({
      value: `${index + 1}:${value}`,
      label: `${name}: ${label}`,
      entries,
    })),
  );
  return {
    form: `${FORM} with ${sheets.length} sheets`,
    selections: [...(lists.length > 0 ? [together] : []), ...apart.slice(0, 100)],
    skipped: sheets.flatMap(({ skipped }) => skipped),
  };
}
