/** A pattern for any of these comma-separated phrases. */
const anyOf = (words: string) => `(?:${words.trim().replace(/\s*,\s*/g, "|")})`;

const ASIDE = anyOf("especially, notably, formerly, such as, as in, as by, including");
// "Usually" may stand between two adjectives, where it opens nothing.
const HEDGE = `${anyOf("usually, typically, often, sometimes")} ${anyOf("\\w+ing, used, made, worn, with, in, on, by, for, of")}`;
const CLAUSE =
  anyOf(`that, which, who, whose, where, when, until, but, so that, so as, in order, as opposed to,
  ${anyOf("in, on, by, to, from, for, of, with, at, through, into")} which`);
const PARTICIPLE =
  anyOf(`having, used, consisting, containing, characterized, marked by, resembling, lacking, bearing,
  resulting, producing, giving, occurring, representing, incorporating, supporting, using, composed, derived,
  caused by, accompanied, arranged, obtained, represented, widely cultivated, native`);
const DETAIL = anyOf("with, without, due to");
/** Where a long definition may end. */
const BOUNDARY = new RegExp(
  `: |,? (?:(?:and|or|but) )?(?:${[ASIDE, HEDGE, CLAUSE, PARTICIPLE, DETAIL].join("|")}) `,
  "g",
);
/** A line that ends so has been cut in mid-phrase. */
const DANGLING = new RegExp(
  `\\b${anyOf(`a, an, the, and, or, but, of, in, on, to, for, from, by, at, with, as, is, are, was, be, been, has, have,
    had, that, which, who, so, such, such a way, not, more, most, very, those, one, others, something, anything, often,
    sometimes, also, together, spread, eaten, in conflict, in accordance, to show, to indicate, allowing, performing,
    reacting, constituting, \\w+ly, \\w+[^e]ed`)}$`,
);
/** Notes that come before a definition: "used of hair; thick and poorly groomed". */
const PREAMBLE = /^(?:used (?:especially )?of|primarily|of an? \w+$|of \w+$|\d)/;
/** Any shorter, and a cut leaves only the like of "a slender or elongated structure". */
const SHORTEST_CUT = 38;

function firstDefinition(gloss: string): string {
  const definitions = gloss
    .replace(/\(?".*/, "")
    .replace(/\s*\((?:e\.g\.|i\.e\.|as in|such as|often|usually|followed|sometimes|see )[^)]*\)/g, "")
    .split(/;(?![^(]*\))/)
    .map((part) => tidy(part.replace(/^(?:\s*\([^)]*\)[:,]?)+|, (?:e\.g\.|for example).*/g, "")));
  const definition = definitions.find((part) => part && !PREAMBLE.test(part)) ?? definitions[0] ?? "";
  // A capital begins only a name, as in "Italian open pie". An article keeps both it and the lower-case start.
  return definition.replace(/^(?=[A-Z])/, /^(?:[AIO]|E(?!u))/.test(definition) ? "an " : "a ");
}

/** The first definition of a WordNet gloss, within `room` characters if it can end there on a whole clause. */
export function shorten(gloss: string, room: number): string {
  const whole = firstDefinition(gloss);
  if (whole.length <= room) return whole;
  const bare = tidy(whole.replace(/\s*\([^)]*\)/g, ""));
  if (bare.length <= room) return bare;
  const cuts = [...bare.matchAll(BOUNDARY)]
    .map(({ index }) => bare.slice(0, index))
    .filter((cut) => cut.length >= SHORTEST_CUT && !DANGLING.test(cut));
  return cuts.findLast((cut) => cut.length <= room) ?? cuts[0] ?? bare;
}

function tidy(text: string): string {
  return text
    .replaceAll("`", "'")
    .replace(/ e\.g\. /g, " ")
    .replace(/\s+/g, " ")
    .replace(/,? etc\b\.?/g, " and so on")
    .replace(/^ |[\s.,:]+$/g, "");
}
