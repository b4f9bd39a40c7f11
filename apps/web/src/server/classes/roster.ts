import { requireName, type Name } from "@/server/accounts/names";
import { isProblem, Problem } from "@/shared/problem";
import { unreadableFile, workersFor } from "@/server/lists/store";

export const LONGEST_NAME = 60;
export const MOST_PUPILS = 500;

export const requirePupilName = (text: string): Name => requireName(text, LONGEST_NAME);

/** The names in a file or in pasted text, not yet checked. */
export async function namesIn(bytes: Uint8Array): Promise<string[]> {
  const reading = await workersFor(bytes).run("roster", bytes);
  if (!reading.ok) throw unreadableFile(reading);
  if (reading.names.length > MOST_PUPILS) throw new Problem("class-full", { most: MOST_PUPILS });
  return reading.names;
}

function requireOneName(entry: string): Name {
  if (/[,;]/.test(entry)) throw new Problem("roster-commas", { name: entry });
  try {
    return requirePupilName(entry);
  } catch (error) {
    throw isProblem(error) ? new Problem("roster-name", { name: entry.slice(0, 40), fault: error }) : error;
  }
}

export async function requireRoster(text: string): Promise<Name[]> {
  // The byte order mark keeps the reader from guessing the encoding.
  const names = (text.trim() ? await namesIn(Buffer.from(`\ufeff${text}`)) : []).map(requireOneName);
  const duplicate = names.find(
    ({ nameKey }, at) => names.findIndex((other) => other.nameKey === nameKey) < at,
  );
  if (duplicate) throw new Problem("roster-twins", { name: duplicate.name });
  return names;
}
