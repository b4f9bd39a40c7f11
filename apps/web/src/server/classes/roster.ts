import { requireName, type Name } from "@/server/accounts/names";
import { isProblem, Problem } from "@/shared/problem";

const HEADING = /^(?:(?:first|last|full|pupil|student)s? ?)?(?:names?|surname)?$/i;
const NUMBER_OR_BULLET = /^(?:\d{1,3}(?:[.):]\s*|\s+)|[-*•]\s*)/;

function nameIn(entry: string): Name {
  if (/[,;]/.test(entry)) throw new Problem("roster-commas", { name: entry });
  try {
    return requireName(entry);
  } catch (error) {
    throw isProblem(error)
      ? new Problem("roster-name", { name: entry.slice(0, 40), fault: error.message })
      : error;
  }
}

/** Names as teachers paste them: one to a line, perhaps numbered or in a spreadsheet's cells, or all on one line with commas. */
export function readRoster(text: string): Name[] {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  const hasHeading = lines.length > 1 && lines[0]?.split("\t").every((cell) => HEADING.test(cell.trim()));
  const body = lines.slice(hasHeading ? 1 : 0);
  const names = (body.length === 1 ? body.join().split(/[,;]/) : body)
    .map((entry) => entry.trim().replace(NUMBER_OR_BULLET, "").replace(/[,;]$/, "").replace(/\s+/g, " "))
    .filter(Boolean)
    .map(nameIn);
  const twin = names.find(({ nameKey }, at) => names.findIndex((other) => other.nameKey === nameKey) < at);
  if (twin) throw new Problem("roster-twins", { name: twin.name });
  return names;
}
