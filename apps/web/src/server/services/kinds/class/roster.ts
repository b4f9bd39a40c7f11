import { isProblem, Problem } from "@/server/platform/problem";
import { requireName, type Name } from "../../accounts/names";

const HEADING = /^(?:(?:first|last|full|pupil|student)s? ?)?(?:names?|surname)?$/i;
const NUMBER_OR_BULLET = /^(?:\d{1,3}(?:[.):]\s*|\s+)|[-*•]\s*)/;

const refuse = (fault: string, advice: string) =>
  new Problem("BAD_REQUEST", `${fault} Nobody was added. ${advice}`);

function nameIn(entry: string): Name {
  if (/[,;]/.test(entry))
    throw refuse(`“${entry}” could be one name or several.`, "Put one name on each line, with no comma.");
  try {
    return requireName(entry);
  } catch (error) {
    throw isProblem(error) ? refuse(`“${entry.slice(0, 40)}” cannot be used.`, error.message) : error;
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
  if (twin) throw refuse(`Two pupils are called “${twin.name}”.`, "Add an initial to each.");
  return names;
}
