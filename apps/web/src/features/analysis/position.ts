// A position as its address holds it: /analysis?rows=fruit2,pails0, with 2.1 for two jots of which one is in place.
// As in a game, one more than the word's length says that it is the word: plant6.
import { lengthOf, normalise, type Rules, type Turn } from "@jotto/engine/rules";
import { languageOf, LANGUAGES, type Language } from "@jotto/words/languages";

export type Row = Pick<Turn, "word" | "jots" | "placed"> & { readonly correct?: boolean };

export interface Position {
  readonly rows: readonly Row[];
  readonly language: Language;
  readonly length?: number;
  readonly repeats: boolean;
  readonly feedback: Rules["feedback"];
  /** The word is one that the computer hides. */
  readonly secretsOnly: boolean;
  /** A finished game of the viewer's, whose word scores new guesses. */
  readonly gameId?: string;
}

export function addressOf({
  rows,
  language,
  length,
  repeats,
  feedback,
  secretsOnly,
  gameId,
}: Omit<Position, "language"> & Pick<Rules, "language">): string {
  const written = rows.map(
    ({ word, jots, placed, correct }) =>
      encodeURIComponent(word) + (correct ? jots + 1 : `${jots}${placed === undefined ? "" : `.${placed}`}`),
  );
  const parts = [
    `rows=${written.join()}`,
    languageOf(language) !== "en" && `language=${language}`,
    length && `length=${length}`,
    !repeats && "repeats=no",
    feedback === "placed" && "places=yes",
    secretsOnly && "secrets=yes",
    gameId && `game=${encodeURIComponent(gameId)}`,
  ];
  return `/analysis?${parts.filter(Boolean).join("&")}`;
}

export const rowOf = (word: string, jots: number, placed?: number): Row =>
  jots === lengthOf(word) + 1 ? { word, jots: jots - 1, correct: true } : { word, jots, placed };

/** What cannot be read is given back, so that the page can say so. */
export function positionIn(search: URLSearchParams): Position & { unread: string[] } {
  const language = languageOf(search.get("language"));
  const entries = (search.get("rows") ?? "").split(",").filter(Boolean);
  const read = entries.map((entry) => /^\s*(\p{L}+)\s*(\d)(?:\.(\d))?\s*$/u.exec(entry));
  return {
    rows: read.flatMap((found) =>
      found
        ? rowOf(
            normalise(found[1]!, LANGUAGES[language].spelling),
            Number(found[2]),
            found[3] ? Number(found[3]) : undefined,
          )
        : [],
    ),
    unread: entries.filter((_, at) => !read[at]),
    language,
    length: Number(search.get("length")) || undefined,
    repeats: search.get("repeats") !== "no",
    feedback: search.get("places") === "yes" ? "placed" : "jots",
    secretsOnly: search.get("secrets") === "yes",
    gameId: search.get("game") ?? undefined,
  };
}
