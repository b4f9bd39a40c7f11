import { replyTo, sameReply, type Lexicon, type Turn } from "../rules";
import type { Position } from "../solver/candidates";

export type Fault =
  | { readonly fault: "unknown-word" | "none" }
  /** The first turn that was answered wrongly, and its true reply. */
  | { readonly fault: "miscount" | "meant-correct"; readonly turn: number; readonly truth: Turn };

/** Why the replies led nowhere, now that the player has told their word. */
export function findFault(lexicon: Lexicon, { rules, turns }: Position, secret: string): Fault {
  // This comes first, since putting a reply right would not help.
  if (!lexicon.words.includes(secret)) return { fault: "unknown-word" };
  for (const [turn, said] of turns.entries()) {
    const truth = replyTo(said.word, secret, rules);
    if (sameReply(said, truth)) continue;
    const fault = truth.correct && said.jots === rules.length ? "meant-correct" : "miscount";
    return { fault, turn, truth: { word: said.word, ...truth } };
  }
  return { fault: "none" };
}
