import type { Outline } from "../outline";
import { shareOf, type TextLine } from "../text";

/**
 * Only the affix file says which flag marks a misspelling. These are the flags of the Dutch, Catalan, Swedish and
 * Brazilian dictionaries, and then of two whose flag is an ordinary one elsewhere, each with letters of its language.
 */
const FORBIDDEN = [
  [/^\*|^[^/]*\/(?:(?:\S\S)*?(?:Fw|ZZ)|\S*[%ý])/, /./],
  [/^[^/]*\/\S*d/, /ß|ung\//],
  [/^[^/]*\/\S*q/, /[řě]/],
] as const;

/** A count, then one stem a line with its affix flags. */
export function isHunspell(lines: TextLine[]): boolean {
  const first = lines.find(({ text }) => !text.startsWith("#"));
  return (
    /^\d+(?:\s+#.*)?$/.test(first?.text ?? "") &&
    shareOf(lines, ({ text }) => /^[^\s/,;|]+\/\S/.test(text)) >= 0.05
  );
}

/** The affixes are in another file, so stems are all there is. */
export function readHunspell(outline: Outline, lines: TextLine[]): void {
  const flags = FORBIDDEN.filter(([, letters]) => shareOf(lines, ({ text }) => letters.test(text)) > 0.01);
  const stems = outline.place({ id: "stems", label: { code: "stems" }, name: "words" });
  const forbidden = outline.place({ id: "forbidden", label: { code: "forbidden" }, aside: "forbidden" });
  const notes = outline.place({ id: "notes", label: { code: "notes" }, aside: "comment" });
  const { rows } = outline.addPart("", "lines");
  for (const { line, text } of lines) {
    const row = { line, cells: [text] };
    const place = /^(?:[#/]|\d+(?:$|\s))/.test(text)
      ? notes
      : flags.some(([flag]) => flag.test(text))
        ? forbidden
        : stems;
    rows.push(row);
    outline.add({
      place,
      row,
      at: 0,
      text: place === notes ? text : text.replace(/^\*|(?:[/\t]| \w\w:| #).*/g, "").trim(),
    });
  }
}
