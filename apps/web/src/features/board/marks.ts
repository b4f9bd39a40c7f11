// What a player's marks mean. All of it uses the marks and one row's score alone, so it is allowed in every game.
import { lettering, type Rules, type Script, type Turn } from "@jotto/engine/rules";
import type { Outputs } from "@/client/trpc";

export type Mark = NonNullable<Outputs["game"]["get"]["marks"][string]>;
export type Marks = Readonly<Partial<Record<string, Mark | null>>>;
export type MarkChanges = Record<string, Mark | null>;

/** The fewest and the most copies of a letter that each mark allows. */
const COPIES = { out: [0, 0], maybe: [0, 9], in: [1, 9], once: [1, 1], twice: [2, 9] } as const;

const copiesBy = (mark?: Mark | null) => COPIES[mark ?? "maybe"];

export const isIn = (mark?: Mark | null) => copiesBy(mark)[0] > 0;

/** Whether `mark` already says all that `other` does. */
export const implies = (mark: Mark | null | undefined, other: Mark) =>
  mark === other || (other === "in" && isIn(mark));

/** A tap cycles a letter through out, in and unmarked. */
export function nextMark(mark?: Mark | null): Mark | null {
  if (mark === "out") return "in";
  return isIn(mark) ? null : "out";
}

export const ruledOutBy = (turns: readonly Turn[], script?: Script): Marks =>
  Object.fromEntries(
    turns
      .filter(({ jots }) => jots === 0)
      .flatMap(({ word }) =>
        lettering(script)
          .lettersOf(word)
          .map((letter) => [letter, "out"]),
      ),
  );

/** The letters marked in, with each that is marked twice there two times. */
export const lettersIn = (marks: Marks): string[] =>
  Object.entries(marks).flatMap(([letter, mark]) => Array<string>(copiesBy(mark)[0]).fill(letter));

interface RowStanding {
  readonly found: number;
  /** Why the marks cannot agree with the score. */
  readonly clash: "too-many-in" | "too-many-out" | "no-room" | null;
  /** The marks that the score now settles, if there are any. */
  readonly rest: MarkChanges | null;
}

/** The `length` is the most letters that the secret can have. */
export function standingOf(
  { word, jots }: Turn,
  marks: Marks,
  secret?: Pick<Rules, "length" | "letters">,
): RowStanding {
  const letters = lettering(secret).lettersOf(word);
  const shares = [...new Set(letters)].map((letter) => {
    const times = letters.filter((other) => other === letter).length;
    const [least, most] = copiesBy(marks[letter]);
    return { letter, least: Math.min(least, times), most: Math.min(most, times) };
  });
  const found = shares.reduce((sum, { least }) => sum + least, 0);
  const possible = shares.reduce((sum, { most }) => sum + most, 0);
  const elsewhere = lettersIn(marks).length - found;

  if (found > jots) return { found, clash: "too-many-in", rest: null };
  if (possible < jots) return { found, clash: "too-many-out", rest: null };
  if (elsewhere + jots > (secret ?? letters).length) return { found, clash: "no-room", rest: null };

  const rest = shares.flatMap(({ letter, least, most }) => {
    const settled = found === jots ? (["out", "once"] as const)[least] : most > 1 ? "twice" : "in";
    const isNews =
      least < most && (found === jots || possible === jots) && settled && marks[letter] !== settled;
    return isNews ? [[letter, settled] as const] : [];
  });
  return { found, clash: null, rest: rest.length > 0 ? Object.fromEntries(rest) : null };
}
