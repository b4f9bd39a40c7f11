import { lettering, type Spelling } from "@jotto/engine/rules";
import type { Translator } from "@jotto/messages";
import { inCapitals } from "./tiles";
import type { Mark, MarkChanges } from "./marks";
import type { Pad } from "./use-pad";

type Row = Pad["rows"][number];

export function captionOf(
  t: Translator,
  { clash, found, jots, word }: Row,
  { rules, notes }: Pad,
): string | undefined {
  if (clash) return t(`pad.clash.${clash}`);
  const letters = lettering(rules).lettersOf(word);
  if (jots < letters.length) {
    if (jots === 0 || !letters.some((letter) => notes.marks[letter])) return undefined;
    return found > 0 ? t("pad.someFound", { found, jots }) : t("pad.toFind", { jots });
  }
  // An anagram has the board's own caption. In a bank, the secret may have more letters besides.
  return rules.bank ? t("pad.allInButNotTheWord") : undefined;
}

export function describeClash(t: Translator, row: Row, { spelling, rack }: Pad): string {
  const { jots, found, clash } = row;
  const word = inCapitals(row.word, spelling);
  if (clash === "too-many-in") return t("pad.scoredButTooManyIn", { word, jots, found });
  if (clash === "too-many-out") return t("pad.scoredButTooFewLeft", { word, jots });
  return t("pad.scoredButNoRoom", { word, jots, more: rack.letters.length - found });
}

const MOST_NAMED = 30;

export function describeMarks(t: Translator, marks: MarkChanges, spelling: Spelling): string {
  const groups = new Map<Mark | null, string[]>();
  for (const [letter, mark] of Object.entries(marks))
    groups.set(mark, [...(groups.get(mark) ?? []), inCapitals(letter, spelling)]);
  return [...groups]
    .map(([mark, group]) => {
      const count = group.length;
      const letters = count > MOST_NAMED ? t("pad.manyLetters", { count }) : group.join(", ");
      return t(`pad.lettersMarked.${mark ?? "clear"}`, { letters, count });
    })
    .join("; ");
}

export function describeAction(t: Translator, { notes: { last }, turns, spelling }: Pad): string | null {
  if (!last) return null;
  if ("marks" in last) return t("pad.marked", { marks: describeMarks(t, last.marks, spelling) });
  if (last.did !== "touched-struck") return t(`pad.did.${last.did}`);
  const zero = turns.find(
    ({ word, jots }) => jots === 0 && lettering(spelling).lettersOf(word).includes(last.letter),
  );
  return t("pad.scoredZeroSoOut", {
    word: inCapitals(zero?.word ?? "", spelling),
    letter: inCapitals(last.letter, spelling),
  });
}

/** What to do next, when there is nothing more pressing to say. */
export function promptOf(t: Translator, { pencil, rows, rules, hasEveryLetter, draft }: Pad): string {
  if (draft.isSpent) return t("pad.thatWasYourLastGuess");
  if (pencil) return t("pad.pencilOnKeyMarks");
  if (rows.length === 0)
    return rules.bank ? t("pad.typeWordFromBank") : t("pad.typeAnyWord", { length: rules.length });
  if (hasEveryLetter) return t("pad.wholeWordMarked");
  if (rows.some(({ rest }) => rest)) return t("pad.tapBoxedScore");
  return t("pad.tapLetterToMark");
}
