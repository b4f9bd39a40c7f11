import { COMMENT, everything, layoutOf, shareOf, type Entry, type Layout } from "../entry";

/**
 * Only the affix file says which flag marks a misspelling. These are the flags of the Dutch, Catalan, Swedish and
 * Brazilian dictionaries, and then of two whose flag is an ordinary one elsewhere, each with letters of its language.
 */
const FORBIDDEN = [
  [/^\*|^[^/]*\/(?:(?:\S\S)*?(?:Fw|ZZ)|\S*[%ý])/, /./],
  [/^[^/]*\/\S*d/, /ß|ung\//],
  [/^[^/]*\/\S*q/, /[řě]/],
] as const;

/** A count, then one stem a line with its affix flags. The affixes are in another file, so stems are all there is. */
export function readHunspell(lines: Entry[]): Layout | undefined {
  const start = lines.findIndex(({ text }) => !text.startsWith("#"));
  if (!/^\d+(?:\s+#.*)?$/.test(lines[start]?.text ?? "")) return undefined;
  const stems = lines.slice(start + 1);
  if (shareOf(stems, ({ text }) => /^[^\s/,;|]+\/\S/.test(text)) < 0.05) return undefined;

  const flags = FORBIDDEN.filter(([, letters]) => shareOf(stems, ({ text }) => letters.test(text)) > 0.01);
  const isForbidden = ({ text }: Entry) => flags.some(([flag]) => flag.test(text));
  const stemOf = ({ line, text }: Entry): Entry =>
    /^[#/]/.test(text)
      ? { line, text, leftOut: COMMENT }
      : { line, text: text.replace(/^\*|(?:[/\t]| \w\w:| #).*/g, "").trim() };
  const entries = stems.map((stem) =>
    isForbidden(stem) ? { ...stem, leftOut: "flagged as forbidden" } : stemOf(stem),
  );
  const allowed = stems.some(isForbidden) ? [{ value: "allowed", label: "No forbidden stems", entries }] : [];
  return layoutOf("Hunspell dictionary", ...allowed, everything(stems.map(stemOf)));
}
