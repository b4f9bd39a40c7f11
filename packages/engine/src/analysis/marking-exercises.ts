// Positions in which the next letter to mark takes one kind of step, and no other letter would be a right answer.
import { hasRepeats, lettersOf, STANDARD_RULES, type Lexicon, type Turn } from "../rules";
import { pick, type Random } from "../solver/random";
import { marksIn, marksOf, reasonBeyond, type Mark } from "./deductions";
import { lessonOf, type Lesson } from "./lessons";
import type { Inference } from "./reasons";
import { clueOf, lettersApart, stockOf } from "./stock";

export type MarkingLesson = Exclude<Lesson, "anagram" | "split">;

/** Draws a common word, with its score, that passes a test. By default it has no repeated letter, and scores 1 to 3. */
type Draw = (test?: (clue: Turn) => boolean, from?: "words" | "secrets") => Turn | undefined;

interface Recipe {
  /** Rows in which the step is likely to be needed. */
  readonly rows: (draw: Draw) => (Turn | undefined)[];
  /** The marks that it may ask for. */
  readonly asks: readonly Mark[];
  /** The kinds of step that may have been taken already. */
  readonly after: readonly Lesson[];
  /** Whether the step is a plain example of its kind. */
  readonly isPlain?: (step: Inference) => boolean;
}

const MOST_DRAWS = 2000;

const isNought = ({ jots }: Turn) => jots === 0;
const isMiddling = ({ jots }: Turn) => jots >= 1 && jots <= 3;

function withPartner(draw: Draw, suits: (first: Turn, second: Turn) => boolean) {
  const first = draw();
  return [first, first && draw((second) => second.jots < 5 && suits(first, second))];
}

const RECIPES: Record<MarkingLesson, Recipe> = {
  nought: { rows: (draw) => [draw(), draw(isNought), draw()], asks: ["out"], after: [] },
  "full-row": {
    rows: (draw) => [draw(isNought), draw(), draw()],
    asks: ["in", "out"],
    after: ["nought", "full-row"],
  },
  compare: {
    rows: (draw) => [
      ...withPartner(draw, (a, b) => lettersApart(a.word, b.word) === 1 && b.jots === a.jots + 1),
      draw(),
    ],
    asks: ["in"],
    after: [],
    isPlain: ({ rows: [a, b] }) => lettersApart(a!.word, b!.word) === 1,
  },
  places: {
    rows: (draw) => [
      ...withPartner(draw, (a, b) => lettersApart(a.word, b.word) === 5 && a.jots + b.jots === 5),
      draw(),
    ],
    asks: ["out"],
    after: [],
    isPlain: ({ reason }) => reason.code === "fills-the-word",
  },
  repeat: {
    rows: (draw) => [
      draw(isNought),
      draw(({ word, jots }) => hasRepeats(word) && jots >= 2 && jots < 5, "secrets"),
      draw(),
    ],
    asks: ["twice"],
    after: ["nought"],
  },
  suppose: {
    rows: (draw) => [draw(isNought), draw(), draw(), draw()],
    asks: ["out"],
    after: ["nought"],
    isPlain: ({ reason }) =>
      reason.code === "supposed" &&
      reason.links.length > 0 &&
      ["too-high", "too-low"].includes(reason.broken.code),
  },
};

/** Null where these random rows do not happen to need the step. */
export function tryMarkingExercise(lexicon: Lexicon, lesson: MarkingLesson, random: Random) {
  const { rows, asks, after, isPlain = () => true } = RECIPES[lesson];
  const stock = stockOf(lexicon);
  const secret = pick(lesson === "repeat" ? stock.secrets.filter(hasRepeats) : stock.words, random)!;
  const draw: Draw = (test = isMiddling, from = "words") => {
    for (let draws = 0; draws < MOST_DRAWS; draws++) {
      const clue = clueOf(pick(stock[from], random)!, secret);
      if (test(clue)) return clue;
    }
    return undefined;
  };
  const drawn = rows(draw);
  // In the order that they were drawn, the rows would show where to look.
  const turns = drawn.filter((turn) => turn !== undefined).sort((a, b) => a.word.localeCompare(b.word));
  if (new Set(turns.map(({ word }) => word)).size < drawn.length) return null;

  const { inferences, known } = reasonBeyond({}, { rules: STANDARD_RULES, turns }, lexicon.alphabet);
  const at = inferences.findLastIndex(
    (step, at) =>
      lessonOf(step) === lesson &&
      inferences.slice(0, at).every((earlier) => after.includes(lessonOf(earlier))),
  );
  const step = inferences[at];
  if (!step || !isPlain(step)) return null;

  const given = Object.fromEntries(
    inferences.slice(0, at).flatMap((earlier) => Object.entries(marksOf(earlier))),
  );
  const unmarked = [...new Set(turns.flatMap(({ word }) => lettersOf(word)))].filter(
    (letter) => !given[letter],
  );
  const marked = (marks: Record<string, Mark>, mark: Mark) =>
    unmarked.filter((letter) => marks[letter] === mark);
  const mark = asks.find((one) => marked(marksOf(step), one).length > 0);
  if (!mark) return null;
  const letters = marked(marksOf(step), mark);
  const hasOtherAnswers = marked(marksIn(known), mark).length > letters.length;
  return hasOtherAnswers ? null : { turns, given, mark, letters, step };
}
