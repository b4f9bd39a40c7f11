// The analysis in English. Each result keeps its data, and gains a `text`.
import type { Clue, Copy } from "./analysis/clues";
import { reasonFrom, type Inference, type Lead, type Reason } from "./analysis/deductions";
import { findFault, type Fault } from "./analysis/diagnosis";
import { judgeTurns } from "./analysis/review";
import { lettersOf, sharedLetters, type Lexicon, type Turn } from "./rules";
import type { Position } from "./solver/candidates";

const ORDINALS = ["second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];
const NUMBERS = ["none", "one", "two", "three", "four", "five", "six", "seven"];

function nameOf(copy: Copy): string {
  const [letter, ...repeats] = lettersOf(copy);
  return repeats.length === 0 ? copy : `a ${ORDINALS[repeats.length - 1]} ${letter}`;
}

const listOf = (copies: readonly Copy[]) =>
  copies
    .toSorted()
    .map(nameOf)
    .join(copies.length === 2 ? " and " : ", ");

function sayAre(copies: readonly Copy[], where: "in" | "out"): string[] {
  // With S out, a second S goes without saying.
  const said = copies.filter(
    (copy) => where === "in" || !copies.some((other) => other !== copy && copy.startsWith(other)),
  );
  return said.length > 0 ? [`${listOf(said)} ${said.length === 1 ? "is" : "are"} ${where}`] : [];
}

const scored = ({ word, jots }: Clue) => `${word} scored ${jots}`;

function describeReason(reason: Reason): string[] {
  switch (reason.code) {
    case "accounted-for":
      return [scored(reason.clue), ...sayAre(reason.clue.inside, "in")];
    case "needs-the-rest":
      return [scored(reason.clue), ...sayAre(reason.clue.outside, "out")];
    case "compared":
      return [scored(reason.higher), scored(reason.lower)];
    case "all-found":
      return [`all ${reason.length} letters are found`];
    case "fills-the-word":
      return [`${scored(reason.clue)}, which with ${listOf(reason.others)} fills the word`];
  }
}

function describeInference({ reason, inside, outside }: Inference): string {
  const conclusion = [...sayAre(inside, "in"), ...sayAre(outside, "out")];
  return `${describeReason(reason).join(" and ")}, so ${conclusion.join(", and ")}`;
}

const describeLead = ({ copies, count }: Lead) =>
  `${NUMBERS[count]} of ${listOf(copies)} ${count === 1 ? "is" : "are"} in${copies.length === 2 ? ", not both" : ""}`;

export type Deductions = ReturnType<typeof deduce>;

/** `steps` holds, for each turn, what its reply settled and why. */
export function deduce(position: Position) {
  const { steps, leads, letters } = reasonFrom(position);
  return {
    steps: steps.map((turn) => turn.map((step) => ({ ...step, text: describeInference(step) }))),
    leads: leads.map((lead) => ({ ...lead, text: describeLead(lead) })),
    letters,
  };
}

export type Review = ReturnType<typeof reviewGame>;

export function reviewGame(lexicon: Lexicon, { rules, turns }: Position) {
  const reviews = judgeTurns(lexicon, { rules, turns }).map((review, at) => {
    const { steps, leads, letters } = reasonFrom({ rules, turns: turns.slice(0, at + 1) });
    const deductions = steps[at]!.map(describeInference);
    return { ...review, deductions, leads: leads.map(describeLead), letters };
  });
  return { wordCount: lexicon.words.length, turns: reviews };
}

const letters = (count: number) => `${count} ${count === 1 ? "letter" : "letters"}`;

function describeFault(found: Fault, turns: readonly Turn[], secret: string): string {
  if (found.fault === "none") return `Every reply is right for “${secret}”.`;
  if (!("truth" in found)) return `“${secret}” is not in the computer’s list, so it could never find it.`;
  const [said, truth] = [turns[found.turn]!, found.truth];
  if (truth.correct) return `${secret} was your word, and you said ${said.jots} instead of “that’s my word”.`;
  if (said.jots === truth.jots) {
    return `${said.word} and ${secret} have ${letters(truth.placed ?? 0)} in the same place; you said ${said.placed}.`;
  }
  const shared = truth.jots > 1 ? ` They are ${sharedLetters(said.word, secret).join(", ")}.` : "";
  return `${said.word} and ${secret} share ${letters(truth.jots)}; you said ${said.jots}.${shared}`;
}

export type Diagnosis = Fault & { readonly text: string };

export function diagnose(lexicon: Lexicon, position: Position, secret: string): Diagnosis {
  const found = findFault(lexicon, position, secret);
  return { ...found, text: describeFault(found, position.turns, secret) };
}
