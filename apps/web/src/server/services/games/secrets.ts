import { randomInt } from "node:crypto";
import type { Lexicon } from "@jotto/engine";
import { Problem } from "@/server/platform/problem";

export function requireSecrets(lexicon: Lexicon): Lexicon {
  if (lexicon.secretCount > 0) return lexicon;
  throw new Problem("BAD_REQUEST", `This list has no ${lexicon.length}-letter word to play with.`);
}

export function drawSecret({ words, secretCount }: Lexicon, except: ReadonlySet<string> = new Set()): string {
  const choices = words.slice(0, secretCount).filter((word) => !except.has(word));
  return choices[randomInt(choices.length)] as string;
}
