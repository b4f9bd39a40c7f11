import { replyTo, STANDARD_RULES } from "@jotto/engine/rules";
import { Board } from "./board";

const EXAMPLE = ["fruit", "smile", "sassy"].map((word) => ({
  word,
  ...replyTo(word, "glass", STANDARD_RULES),
}));

export function RulesInBrief() {
  return (
    <>
      <p>
        A guess scores 1 for each letter that it has in common with the secret, <em>wherever it stands</em>.
        Say that the secret is <strong>glass</strong>:
      </p>
      <Board label="An example" turns={EXAMPLE} secret="glass" />
      <p>
        Letters pair one to one. <strong>Sassy</strong> has three S’s and <strong>glass</strong> only two, so
        it scores two for those and one for the A.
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

export function StumpInBrief() {
  return (
    <p>
      To stump the computer, think of a word and give each of its guesses a score. You win if the smart
      computer needs 8 guesses or more. Only a common word counts: the kind that the computer would hide.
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
