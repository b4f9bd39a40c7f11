// Only the teacher sees a pupil's whole name. Others see the first name, and as much more as tells two pupils apart.
import type { Pupil } from "@jotto/database";
import { nameKeyOf } from "@jotto/database/accounts";
import { graphemesOf } from "@jotto/engine";
import { db } from "@/server/platform/runtime";

export const nameOf = ({ name }: Pick<Pupil, "name">) => name ?? "(deleted account)";

const firstNameOf = (name: string): string => name.split(" ")[0] ?? name;

/** The shortest start of a name, from its first name on, that none of its namesakes begins with. */
function shortName(name: string, namesakes: readonly string[]): string {
  const keys = namesakes.filter((other) => other !== name).map(nameKeyOf);
  const tellsApart = (start: string) =>
    /[\p{L}\p{M}\p{N}]$/u.test(start) && !keys.some((key) => key.startsWith(nameKeyOf(start)));
  let shown = firstNameOf(name);
  for (const letter of graphemesOf(name.slice(shown.length))) {
    if (tellsApart(shown)) break;
    shown += letter;
  }
  return shown;
}

/**
 * Gives what each of a class's names is shown as. A typed name never lengthens one on the roster, and is compared only
 * with what is shown of those: otherwise a stranger could spell out a surname by typing names like it.
 */
export function shownNames(pupils: readonly { name: string | null; onRoster: boolean }[]) {
  const firstKeyOf = (name: string) => nameKeyOf(firstNameOf(name));
  const named = pupils.flatMap(({ name, onRoster }) =>
    name ? { name, onRoster, first: firstKeyOf(name) } : [],
  );
  return (name: string): string => {
    const first = firstKeyOf(name);
    const namesakes = named.filter((pupil) => pupil.first === first);
    const roster = namesakes.filter(({ onRoster }) => onRoster).map((pupil) => pupil.name);
    if (roster.includes(name)) return shortName(name, roster);
    const typed = namesakes.filter(({ onRoster }) => !onRoster).map((pupil) => pupil.name);
    return shortName(name, [...roster.map((other) => shortName(other, roster)), ...typed]);
  };
}

const namesInClass = (classId: string) =>
  db().pupil.findMany({ where: { classId }, select: { id: true, name: true, onRoster: true } });

/** Each pupil's name by their id. With no class, there are none. */
export async function pupilNamesIn(classId: string | null | undefined, { whole = false } = {}) {
  const pupils = classId ? await namesInClass(classId) : [];
  const shownName = whole ? (name: string) => name : shownNames(pupils);
  return new Map(pupils.map(({ id, name }) => [id, name && shownName(name)]));
}

export async function shownNameOf(classId: string | null | undefined, pupilId: string | null | undefined) {
  const pupils = classId && pupilId ? await namesInClass(classId) : [];
  const name = pupils.find(({ id }) => id === pupilId)?.name;
  return name ? shownNames(pupils)(name) : null;
}
