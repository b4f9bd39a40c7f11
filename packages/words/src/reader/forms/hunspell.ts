import { COMMENT, everything, shareOf, type Entry, type Layout } from "../entry";

/** A count, then one stem a line with its affix flags. The affixes are in another file, so stems are all there is. */
export function readHunspell(lines: Entry[]): Layout | undefined {
  const start = lines.findIndex(({ text }) => !text.startsWith("#"));
  if (!/^\d+(?:\s+#.*)?$/.test(lines[start]?.text ?? "")) return undefined;
  const stems = lines.slice(start + 1);
  if (shareOf(stems, ({ text }) => /^[^\s/,;|]+\/\S/.test(text)) < 0.05) return undefined;

  const entries = stems.map(({ line, text }): Entry => {
    if (/^[#/]/.test(text)) return { line, text, leftOut: COMMENT };
    return {
      line,
      text: text
        .split(/[/\t]| \w\w:| #/, 1)
        .join("")
        .trim(),
    };
  });
  return { form: "Hunspell dictionary", selections: [everything(entries)], skipped: [] };
}
