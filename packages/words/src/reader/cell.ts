import { isWord } from "../entry";

const MARKER =
  /^(?:[-–—*+>•·◦▪●○■□☐✓➢\uf0b7\uf0a7]\s*(?:\[[ x]\]\s*)?|[(#]?\d{1,7}(?:[.):]+\s*|\s+(?:[-–]\s+)?)|\(?[a-z][.)]\s+)/u;
const QUOTED = /^["'“”‘’„«`*_[({]{0,4}(\p{L}[\p{L}\p{M}]*)["'“”‘’»`*_\])}]{0,4}[.,;!?]?$/u;
/** Counts, footnote marks, a note in brackets or affix flags after a word. */
const TRAILER =
  /^(\p{L}[\p{L}\p{M}]*)(?:[\s*+†:=,][\s*+\d.,%-]*(?:(?<=\d)e[-+]?\d+)?|\s*\([^()]*\)|\s*\[[^[\]]*\]|\/[A-Z]+|\s+\/[^/]+\/)$/u;

/** Drops a list's number or bullet. */
export const withoutMarker = (text: string): string => text.replace(MARKER, "");

/** The word inside its number, quotes and notes, or else the text as it is. */
export function bare(text: string): string {
  if (text.length > 200 || isWord(text)) return text;
  const rest = withoutMarker(text);
  return (QUOTED.exec(text) ?? QUOTED.exec(rest) ?? TRAILER.exec(rest))?.[1] ?? (isWord(rest) ? rest : text);
}

export const isComment = (text: string): boolean => /^(?:#(?!\d)|\/\/|\/\*|[;%!]\s|--\s)/.test(text);

export const isRule = (text: string): boolean => /^[-=_*~+|:\s]{3,}$/.test(text);
