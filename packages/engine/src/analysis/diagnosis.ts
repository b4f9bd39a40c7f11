import { replyTo, sameReply, sharedLetters, type Lexicon, type Reply, type Turn } from "../rules";
import type { Position } from "../solver/candidates";

export type Diagnosis =
  | {
      readonly fault: "miscount" | "meant-correct";
      readonly text: string;
      /** The first turn that was answered wrongly, and its true reply. */
      readonly turn: number;
      readonly truth: Turn;
    }
  | { readonly fault: "unknown-word" | "none"; readonly text: string };

const letters = (count: number) => `${count} ${count === 1 ? "letter" : "letters"}`;

function describeSlip(said: Turn, truth: Reply, secret: string): string {
  if (truth.correct) return `${secret} was your word, and you said ${said.jots} instead of “that’s my word”.`;
  if (said.jots === truth.jots) {
    return `${said.word} and ${secret} have ${letters(truth.placed ?? 0)} in the same place; you said ${said.placed}.`;
  }
  const shared = truth.jots > 0 ? ` They are ${sharedLetters(said.word, secret).join(", ")}.` : "";
  return `${said.word} and ${secret} share ${letters(truth.jots)}; you said ${said.jots}.${truth.jots > 1 ? shared : ""}`;
}

/** Why the replies led nowhere, now that the player has told their word. */
export function diagnose(lexicon: Lexicon, { rules, turns }: Position, secret: string): Diagnosis {
  // This comes first, since putting a reply right would not help.
  if (!lexicon.words.includes(secret)) {
    return {
      fault: "unknown-word",
      text: `“${secret}” is not in the computer’s list, so it could never find it.`,
    };
  }
  for (const [turn, said] of turns.entries()) {
    const truth = replyTo(said.word, secret, rules);
    if (sameReply(said, truth)) continue;
    const fault = truth.correct && said.jots === rules.length ? "meant-correct" : "miscount";
    return { fault, turn, truth: { word: said.word, ...truth }, text: describeSlip(said, truth, secret) };
  }
  return { fault: "none", text: `Every reply is right for “${secret}”.` };
}
