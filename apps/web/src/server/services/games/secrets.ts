import { randomInt } from "node:crypto";
import { checkWord, type Lexicon } from "@jotto/engine";
import { Problem } from "@/server/platform/problem";
import { requireAccepted } from "./refusals";

export function requireSecrets(lexicon: Lexicon): Lexicon {
  if (lexicon.secretCount > 0) return lexicon;
  throw new Problem("BAD_REQUEST", `This list has no ${lexicon.length}-letter word to play with.`);
}

export function drawSecret({ words, secretCount }: Lexicon, except: ReadonlySet<string> = new Set()): string {
  const choices = words.slice(0, secretCount).filter((word) => !except.has(word));
  return choices[randomInt(choices.length)] as string;
}

/** A word that a player picks for someone else to find: one that the computer itself could show. */
export function requireFindable(text: string, lexicon: Lexicon): string {
  const word = requireAccepted(checkWord(text, lexicon));
  if (lexicon.words.includes(word)) return word;
  throw new Problem("BAD_REQUEST", `“${word}” cannot be a secret word. Please pick another.`);
}
