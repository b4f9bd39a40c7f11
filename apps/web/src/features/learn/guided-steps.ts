// The guided game. In each step the player taps some letters, and the last is solved on the rack.
import { replyTo, STANDARD_RULES, type Turn } from "@jotto/engine/rules";
import type { Mark } from "../board/marks";

export const SECRET = "sleep";

export const scored = (word: string, secret = SECRET): Turn => ({
  word,
  ...replyTo(word, secret, STANDARD_RULES),
});

export interface Step {
  readonly title: string;
  /** The guesses that it adds to the pad. */
  readonly words: readonly string[];
  readonly task: string;
  /** The letters to tap, and the mark that each then gets. */
  readonly wanted: Readonly<Record<string, Mark>>;
  /** Said after a tap on any other letter. */
  readonly nudge: string;
  readonly moral: string;
}

/** Played against a word that is in view, before the game itself. */
export const WARM_UP = {
  secret: "glass",
  title: "What a score means",
  words: ["smile"],
  task: "Say the secret is GLASS. The guess SMILE scores 2. Tap the two letters of SMILE that are also in GLASS.",
  wanted: { s: "in", l: "in" },
  nudge: "Look for letters that are in both SMILE and GLASS.",
  moral: "Yes: S and L. Where they stand does not matter. In a real game, you are told only the number.",
} as const satisfies Step & { secret: string };

export const STEPS: readonly Step[] = [
  WARM_UP,
  {
    title: "A score of 0",
    words: ["count"],
    task: "Now a new word is hidden. COUNT scores 0, so none of its letters is in it. Tap all five to mark them out.",
    wanted: { c: "out", o: "out", u: "out", n: "out", t: "out" },
    nudge: "Tap the letters of COUNT.",
    moral: "Five letters gone at once! In your own games, the letters of a 0 go out by themselves.",
  },
  {
    title: "What is left over",
    words: ["colon", "scout"],
    task: "COLON and SCOUT each score 1. In each, only one letter is not out, so it must be in. Tap both.",
    wanted: { l: "in", s: "in" },
    nudge: "Tap the letters that are still on a tile.",
    moral: "L and S are in the word. Letters that you find gather on your rack.",
  },
  {
    title: "Compare two rows",
    words: ["share", "shape"],
    task: "SHARE scores 2. Change one letter, and SHAPE scores 3. Tap the letter that made the score go up.",
    wanted: { p: "in" },
    nudge: "Which letter is in SHAPE, but not in SHARE?",
    moral: "P is in. Change one letter at a time, and the score tells you about that letter.",
  },
  {
    title: "A letter twice",
    words: ["tenet"],
    task: "TENET scores 2, but T and N are out. Tap the letter that made both points.",
    wanted: { e: "twice" },
    nudge: "Which letter of TENET is still on a tile?",
    moral: "Letters pair one to one, so the word has two E’s. Now you have all five letters.",
  },
];

export const ANAGRAM = "peels";
