import { lettering, type Spelling } from "@jotto/engine/rules";
import { inCapitals } from "./tiles";
import { MARK_NAMES, type MarkChanges } from "./marks";
import type { Pad } from "./use-pad";

type Row = Pad["rows"][number];

const CLASH_CAPTIONS = {
  "too-many-in": "Too many in",
  "too-many-out": "Too many out",
  "no-room": "No room",
};

export function captionOf({ clash, found, jots, word }: Row, { rules, notes }: Pad): string | undefined {
  if (clash) return CLASH_CAPTIONS[clash];
  const letters = lettering(rules).lettersOf(word);
  if (jots < letters.length) {
    if (jots === 0 || !letters.some((letter) => notes.marks[letter])) return undefined;
    return found > 0 ? `${found} of ${jots} found` : `${jots} to find`;
  }
  // An anagram has the board's own caption. In a bank, the secret may have more letters besides.
  return rules.bank ? "All in, but not the word" : undefined;
}

export function describeClash({ word, jots, found, clash }: Row, { spelling, rack }: Pad): string {
  const scored = `${inCapitals(word, spelling)} scored ${jots}`;
  if (clash === "too-many-in") return `${scored}, but ${found} are marked in.`;
  if (clash === "too-many-out") return `${scored}, but too few letters are left.`;
  return `${scored}. That and ${rack.letters.length - found} more will not fit.`;
}

const MOST_NAMED = 30;

export function describeMarks(marks: MarkChanges, spelling: Spelling): string {
  const groups = new Map<string, string[]>();
  for (const [letter, mark] of Object.entries(marks)) {
    const name = mark ? MARK_NAMES[mark] : "clear";
    groups.set(name, [...(groups.get(name) ?? []), inCapitals(letter, spelling)]);
  }
  const listed = (letters: string[]) =>
    letters.length > MOST_NAMED ? `${letters.length} letters` : letters.join(", ");
  return [...groups].map(([name, letters]) => `${listed(letters)} ${name}`).join("; ");
}

const ACTIONS = {
  began: "Now supposing.",
  kept: "Kept what you supposed.",
  discarded: "Rubbed out what you supposed.",
  undid: "Undone.",
  redid: "Redone.",
};

export function describeAction({ notes: { last }, turns, spelling }: Pad): string | null {
  if (!last) return null;
  if ("marks" in last) return `Marked ${describeMarks(last.marks, spelling)}.`;
  if (last.did !== "touched-struck") return ACTIONS[last.did];
  const zero = turns.find(
    ({ word, jots }) => jots === 0 && lettering(spelling).lettersOf(word).includes(last.letter),
  );
  return `${inCapitals(zero?.word ?? "", spelling)} scored 0, so ${inCapitals(last.letter, spelling)} is out.`;
}

/** What to do next, when there is nothing more pressing to say. */
export function promptOf({ pencil, rows, rules, hasEveryLetter, draft }: Pad): string {
  if (draft.isSpent) return "That was your last guess. Its score is on the way.";
  if (pencil) return "Pencil on: a key marks its letter out, then in.";
  if (rows.length === 0)
    return rules.bank
      ? "Type a word from the bank."
      : `Type any word of ${rules.length} letters. Its score is how many of them are in the secret.`;
  if (hasEveryLetter) return "You have marked a whole word’s letters. Shuffle them, or tap two to swap.";
  if (rows.some(({ rest }) => rest)) return "Tap a boxed score to mark the rest of its row.";
  return "Tap a letter in a row to mark it out, then in.";
}
