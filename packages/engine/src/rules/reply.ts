import { lettering, type Script } from "./letters";
import type { Rules } from "./rules";

export interface Reply {
  readonly jots: number;
  /** Only where the rules tell how many letters stand in the right place. */
  readonly placed?: number;
  /** An anagram has full jots and is still not correct. */
  readonly correct: boolean;
}

export interface Turn extends Reply {
  readonly word: string;
}

/** The letters that two words share, paired one to one, wherever they stand. */
export function sharedLetters(guess: string, secret: string, script?: Script): string[] {
  const { lettersOf } = lettering(script);
  const unpaired = lettersOf(secret);
  return lettersOf(guess).filter((letter) => {
    const index = unpaired.indexOf(letter);
    if (index >= 0) unpaired.splice(index, 1);
    return index >= 0;
  });
}

function countPlaced(guess: string, secret: string, script: Script): number {
  const { lettersOf } = lettering(script);
  const secretLetters = lettersOf(secret);
  return lettersOf(guess).filter((letter, index) => letter === secretLetters[index]).length;
}

export function replyTo(guess: string, secret: string, rules: Pick<Rules, "feedback" | "letters">): Reply {
  return {
    jots: sharedLetters(guess, secret, rules).length,
    ...(rules.feedback === "placed" && { placed: countPlaced(guess, secret, rules) }),
    correct: guess === secret,
  };
}

export const sameReply = (a: Reply, b: Reply): boolean =>
  a.jots === b.jots && a.placed === b.placed && a.correct === b.correct;

/** Whether `word` would have given every one of these scores. */
export const fitsTurns = (word: string, turns: readonly Turn[], rules: Rules): boolean =>
  turns.every((turn) => sameReply(replyTo(turn.word, word, rules), turn));
