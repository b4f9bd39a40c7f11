// The guided game. In each step the player taps some letters, and the last is solved on the rack.
import { replyTo, STANDARD_RULES, type Turn } from "@jotto/engine/rules";
import type { Translator } from "@jotto/messages";
import type { Language } from "@jotto/words/languages";
import { EXAMPLES } from "../board/examples";
import type { Marks, Mark } from "../board/marks";
import { inCapitals } from "../board/tiles";

/** Words that teach the same steps in every language. A test holds each to what is said of it. */
interface Script {
  /** It has one letter twice. `guide.hintToSecret` tells its meaning. */
  readonly secret: string;
  readonly nought: string;
  /** But for the letters of `nought`, each has just one, which is in. */
  readonly leftOvers: readonly [string, string];
  /** They differ by one letter, and the second scores more. */
  readonly pair: readonly [string, string];
  /** But for the letters of `nought`, it has just the one that is there twice. */
  readonly twice: string;
  readonly anagram: string;
}

export const SCRIPTS: Record<Language, Script> = {
  en: {
    secret: "sleep",
    nought: "count",
    leftOvers: ["colon", "scout"],
    pair: ["share", "shape"],
    twice: "tenet",
    anagram: "peels",
  },
  es: {
    secret: "canal",
    nought: "borde",
    leftOvers: ["cerdo", "dolor"],
    pair: ["barco", "banco"],
    twice: "barba",
    anagram: "ancla",
  },
  fr: {
    secret: "verbe",
    nought: "actif",
    leftOvers: ["tibia", "tarif"],
    pair: ["grace", "grave"],
    twice: "effet",
    anagram: "breve",
  },
  de: {
    secret: "engel",
    nought: "armut",
    leftOvers: ["natur", "alarm"],
    pair: ["fabel", "gabel"],
    twice: "meter",
    anagram: "legen",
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
const both = (t: Translator, items: readonly string[]) =>
  t.format.list(items.map((item) => inCapitals(item)));

function warmUp(t: Translator, language: Language): Step {
  const { secret, guesses } = EXAMPLES[language];
  const [, guess] = guesses;
  const shared = [...guess].filter((letter) => secret.includes(letter));
  const named = { secret: inCapitals(secret), guess: inCapitals(guess) };
  return {
    title: t("guide.whatAScoreMeans"),
    shown: secret,
    words: [guess],
    task: t("guide.tapTheTwoShared", named),
    wanted: each(shared, "in"),
    nudge: t("guide.lookForLettersInBoth", named),
    moral: t("guide.placeDoesNotMatter", { letters: both(t, shared) }),
  };
}

export function stepsIn(t: Translator, language: Language): Step[] {
  const { secret, nought, leftOvers, pair, twice } = SCRIPTS[language];
  const [lower, higher] = pair;
  const compared = { lower: inCapitals(lower), higher: inCapitals(higher) };
  const found = notIn(nought, leftOvers.join(""));
  const changed = notIn(lower, higher).join();
  const repeated = notIn(nought, twice).join();
  return [
    warmUp(t, language),
    {
      title: t("lessonName.nought"),
      words: [nought],
      task: t("guide.tapAllFiveOut", { guess: inCapitals(nought) }),
      wanted: each(nought, "out"),
      nudge: t("guide.tapTheLettersOf", { guess: inCapitals(nought) }),
      moral: t("guide.fiveLettersGone"),
    },
    {
      title: t("guide.whatIsLeftOver"),
      words: leftOvers,
      task: t("guide.tapBothLeftOver", { guesses: both(t, leftOvers) }),
      wanted: each(found, "in"),
      nudge: t("guide.tapThoseStillOnATile"),
      moral: t("guide.lettersGatherOnRack", { letters: both(t, found) }),
    },
    {
      title: t("guide.compareTwoRows"),
      words: pair,
      task: t("guide.tapWhatRaisedTheScore", {
        ...compared,
        from: scored(lower, secret).jots,
        to: scored(higher, secret).jots,
      }),
      wanted: each(changed, "in"),
      nudge: t("guide.whichIsOnlyInOne", compared),
      moral: t("guide.changeOneAtATime", { letter: inCapitals(changed) }),
    },
    {
      title: t("lessonName.repeat"),
      words: [twice],
      task: t("guide.tapWhatMadeBothPoints", { guess: inCapitals(twice) }),
      wanted: each(repeated, "twice"),
      nudge: t("guide.whichIsStillOnATile", { guess: inCapitals(twice) }),
      moral: t("guide.lettersPairOneToOne", { letter: inCapitals(repeated) }),
    },
  ];
}
