import { readdirSync, readFileSync } from "node:fs";

export interface Source {
  [key: string]: string | Source;
}

interface Description {
  /** In the language itself. */
  name: string;
  /** The locale by which `Intl` writes its numbers, dates and lists. */
  formats: string;
}

const FOLDER = new URL("../catalogues/", import.meta.url);

function readJson<T>(path: string): T {
  try {
    return JSON.parse(readFileSync(new URL(path, FOLDER), "utf8")) as T;
  } catch (cause) {
    throw new Error(`catalogues/${path} cannot be read.`, { cause });
  }
}

function readCatalogue(locale: string) {
  const subjects = readdirSync(new URL(locale, FOLDER)).flatMap(
    (name) => /^(\w+)\.json$/.exec(name)?.[1] ?? [],
  );
  const messages: Source = Object.fromEntries(
    subjects
      .filter((name) => name !== "_locale")
      .map((name) => [name, readJson<Source>(`${locale}/${name}.json`)]),
  );
  return { locale, description: readJson<Description>(`${locale}/_locale.json`), messages };
}

/** Each folder is a language, and each file in it a subject. English comes first. */
export function readCatalogues() {
  const others = readdirSync(FOLDER).filter((name) => name !== "en" && !name.startsWith("."));
  return [readCatalogue("en"), ...others.map(readCatalogue)] as const;
}
