import { isWord } from "../entry";
import { isPartOfSpeech, isSeriesLabel } from "../labels";
import { bare, withoutMarker } from "./decoration";

const SEPARATOR = /\s[-–—]{1,2}\s|-\s|[:=–—→]|\s[([/#]|\s->|\s\s(?=\S+ \S)/;

/** Splits "apple - a fruit", "apple: a fruit", "apple (n.) a fruit" and "apple n. a fruit". */
export function splitDefinition(line: string): { term: string; meaning: string } | undefined {
  const text = withoutMarker(line);
  const [first = "", second = ""] = text.slice(0, 80).split(/\s+/, 2);
  const meaning = text.slice(first.length).trim();
  const namesPart = isPartOfSpeech(second) && (second.endsWith(".") || second.length < 3);
  if (isWord(first) && namesPart) return { term: first, meaning };

  const match = SEPARATOR.exec(text.slice(0, 60));
  if (!match) return undefined;
  const head = text.slice(0, match.index).trim();
  const term = isSeriesLabel(head) ? head : bare(head);
  if (!term || /[,;\t|]/.test(term) || term.split(" ").length > 3) return undefined;
  return { term, meaning: text.slice(match.index + match[0].length).trim() };
}
