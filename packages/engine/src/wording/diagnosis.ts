import { findFault, type Fault } from "../analysis/diagnosis";
import { setApart, sharedLetters, type Lexicon } from "../rules";
import type { Position } from "../solver/candidates";

const letters = (count: number) => `${count} ${count === 1 ? "letter" : "letters"}`;

function describeFault(found: Fault, { rules, turns }: Position, word: string): string {
  const secret = setApart(word);
  if (found.fault === "none") return `Every reply is right for “${secret}”.`;
  if (!("truth" in found)) return `“${secret}” is not in the computer’s list, so it could never find it.`;
  const said = turns[found.turn]!;
  const truth = found.truth;
  if (truth.correct) return `${secret} was your word, and you said ${said.jots} instead of “that’s my word”.`;
  if (said.jots === truth.jots) {
    return `${setApart(said.word)} and ${secret} have ${letters(truth.placed ?? 0)} in the same place; you said ${said.placed}.`;
  }
  const shared =
    truth.jots > 1 ? ` They are ${sharedLetters(said.word, word, rules).map(setApart).join(", ")}.` : "";
  return `${setApart(said.word)} and ${secret} share ${letters(truth.jots)}; you said ${said.jots}.${shared}`;
}

export type Diagnosis = Fault & { readonly text: string };

export function diagnose(lexicon: Lexicon, position: Position, secret: string): Diagnosis {
  const found = findFault(lexicon, position, secret);
  return { ...found, text: describeFault(found, position, secret) };
}
