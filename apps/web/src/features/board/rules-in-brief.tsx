"use client";

import { replyTo, STANDARD_RULES, stumpGoalIn } from "@jotto/engine/rules";
import type { Language } from "@jotto/words/languages";
import { useWordLanguage } from "../shell/viewer";
import { Board } from "./board";
import { EXAMPLES } from "./examples";
import { inCapitals } from "./tiles";

/** `language` is that of the words in play. Where it is not known, it is the player's own. */
export function RulesInBrief({ language }: { language?: Language }) {
  const own = useWordLanguage();
  const { secret, letter, guesses } = EXAMPLES[language ?? own];
  const turns = guesses.map((word) => ({ word, ...replyTo(word, secret, STANDARD_RULES) }));
  return (
    <>
      <p>
        A guess scores 1 for each letter that it has in common with the secret, <em>wherever it stands</em>.
        Say that the secret is <strong translate="no">{inCapitals(secret)}</strong>:
      </p>
      <Board label="An example" {...{ turns, secret }} />
      <p>
        Letters pair one to one. <strong translate="no">{inCapitals(guesses[2])}</strong> has three{" "}
        {inCapitals(letter)}’s and <strong translate="no">{inCapitals(secret)}</strong> only two, so only two
        of them score.
      </p>
    </>
  );
}

export const HIDES_COMMON_WORDS =
  "The computer hides only common words: no names, and no plurals made with S.";

export function HiddenWords() {
  return (
    <p>{HIDES_COMMON_WORDS} Any word will do as a guess. With a word list, the secret is from the list.</p>
  );
}

export function StumpInBrief({ language }: { language?: Language }) {
  const own = useWordLanguage();
  return (
    <p>
      To stump the computer, think of a word and give each of its guesses a score. You win if the smart
      computer needs {stumpGoalIn(language ?? own)} guesses or more. Only a common word counts: the kind that
      the computer would hide.
    </p>
  );
}

export function PadInBrief() {
  return (
    <ul className="grid list-disc gap-1.5 pl-5 text-sm">
      <li>Tap a letter in a row to mark it out, then in. On the keyboard, use the pencil or hold a key.</li>
      <li>Each row counts the letters that you have found. It tells you if your marks cannot be right.</li>
      <li>A boxed score means that the rest of its row is settled. Tap it to mark them.</li>
      <li>Not sure? Press Suppose, try some marks, and see if a row breaks.</li>
      <li>Letters marked in gather on the rack. Shuffle them until you see the word.</li>
    </ul>
  );
}
