// The guided game. In each step the player taps some letters, and the last is solved on the rack.
import { replyTo, STANDARD_RULES, type Turn } from "@jotto/engine/rules";
import type { Language } from "@jotto/words/languages";
import { EXAMPLES } from "../board/examples";
import type { Marks, Mark } from "../board/marks";
import { inCapitals } from "../board/tiles";

/** Words that teach the same steps in every language. A test holds each to what is said of it. */
interface Script {
  /** It has one letter twice. */
  readonly secret: string;
  readonly nought: string;
  /** But for the letters of `nought`, each has just one, which is in. */
  readonly leftOvers: readonly [string, string];
  /** They differ by one letter, and the second scores more. */
  readonly pair: readonly [string, string];
  /** But for the letters of `nought`, it has just the one that is there twice. */
  readonly twice: string;
  readonly anagram: string;
  readonly hint: string;
}

export const SCRIPTS: Record<Language, Script> = {
  en: {
    secret: "sleep",
    nought: "count",
    leftOvers: ["colon", "scout"],
    pair: ["share", "shape"],
    twice: "tenet",
    anagram: "peels",
    hint: "A hint: you do it every night.",
  },
  es: {
    secret: "canal",
    nought: "borde",
    leftOvers: ["cerdo", "dolor"],
    pair: ["barco", "banco"],
    twice: "barba",
    anagram: "ancla",
    hint: "A hint: water runs along it.",
  },
  fr: {
    secret: "verbe",
    nought: "actif",
    leftOvers: ["tibia", "tarif"],
    pair: ["grace", "grave"],
    twice: "effet",
    anagram: "breve",
    hint: "A hint: it is a word for doing something.",
  },
  de: {
    secret: "engel",
    nought: "armut",
    leftOvers: ["natur", "alarm"],
    pair: ["fabel", "gabel"],
    twice: "meter",
    anagram: "legen",
    hint: "A hint: it has wings.",
  },
};

export const scored = (word: string, secret: string): Turn => ({
  word,
  ...replyTo(word, secret, STANDARD_RULES),
});

export interface Step {
  readonly title: string;
  /** A secret of its own, which is in view. */
  readonly shown?: string;
  /** The guesses that it adds to the pad. */
  readonly words: readonly string[];
  readonly task: string;
  /** The letters to tap, and the mark that each then gets. */
  readonly wanted: Marks;
  /** Said after a tap on any other letter. */
  readonly nudge: string;
  readonly moral: string;
}

const each = (letters: Iterable<string>, mark: Mark): Marks =>
  Object.fromEntries([...letters].map((letter) => [letter, mark]));
const notIn = (other: string, word: string) => [...new Set(word)].filter((letter) => !other.includes(letter));
const both = (letters: string[]) => letters.map((letter) => inCapitals(letter)).join(" and ");

function warmUp(language: Language): Step {
  const { secret, guesses } = EXAMPLES[language];
  const [, guess] = guesses;
  const shared = [...guess].filter((letter) => secret.includes(letter));
  return {
    title: "What a score means",
    shown: secret,
    words: [guess],
    task: `Say the secret is ${inCapitals(secret)}. The guess ${inCapitals(guess)} scores 2. Tap the two letters of ${inCapitals(guess)} that are also in ${inCapitals(secret)}.`,
    wanted: each(shared, "in"),
    nudge: `Look for letters that are in both ${inCapitals(guess)} and ${inCapitals(secret)}.`,
    moral: `Yes: ${both(shared)}. Where they stand does not matter. In a real game, you are told only the number.`,
  };
}

export function stepsIn(language: Language): Step[] {
  const { secret, nought, leftOvers, pair, twice } = SCRIPTS[language];
  const [lower, higher] = pair;
  const found = notIn(nought, leftOvers.join(""));
  const changed = notIn(lower, higher).join();
  const repeated = notIn(nought, twice).join();
  return [
    warmUp(language),
    {
      title: "A score of 0",
      words: [nought],
      task: `Now a new word is hidden. ${inCapitals(nought)} scores 0, so none of its letters is in it. Tap all five to mark them out.`,
      wanted: each(nought, "out"),
      nudge: `Tap the letters of ${inCapitals(nought)}.`,
      moral: "Five letters gone at once! In your own games, the letters of a 0 go out by themselves.",
    },
    {
      title: "What is left over",
      words: leftOvers,
      task: `${both([...leftOvers])} each score 1. In each, only one letter is not out, so it must be in. Tap both.`,
      wanted: each(found, "in"),
      nudge: "Tap the letters that are still on a tile.",
      moral: `${both(found)} are in the word. Letters that you find gather on your rack.`,
    },
    {
      title: "Compare two rows",
      words: pair,
      task: `${inCapitals(lower)} scores ${scored(lower, secret).jots}. Change one letter, and ${inCapitals(higher)} scores ${scored(higher, secret).jots}. Tap the letter that made the score go up.`,
      wanted: each(changed, "in"),
      nudge: `Which letter is in ${inCapitals(higher)}, but not in ${inCapitals(lower)}?`,
      moral: `${inCapitals(changed)} is in. Change one letter at a time, and the score tells you about that letter.`,
    },
    {
      title: "A letter twice",
      words: [twice],
      task: `${inCapitals(twice)} scores 2, but most of its letters are out. Tap the letter that made both points.`,
      wanted: each(repeated, "twice"),
      nudge: `Which letter of ${inCapitals(twice)} is still on a tile?`,
      moral: `Letters pair one to one, so the word has two ${inCapitals(repeated)}’s. Now you have all five letters.`,
    },
  ];
}
