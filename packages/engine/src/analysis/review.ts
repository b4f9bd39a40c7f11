import { replyTo, type Lexicon, type Rules, type Turn } from "../rules";
import type { Position } from "../solver/candidates";
import { puzzleOf, type Puzzle } from "../solver/puzzle";
import { maskOfText, score } from "../solver/score";
import { chooseGuess } from "../solver/strategy";
import { codeOf, type Words } from "../solver/table";
import { deduce } from "./deductions";
import { appraise, type Appraisal } from "./review-guess";
import { doubtOf, wordsFor, type Probe } from "./review-odds";

const FEW_WORDS = 12;
/** Pairs of words scored in sifting for better guesses. A long game shares the same total among its turns. */
const WORK = { turn: 600_000, game: 6_000_000 };
/** Only a list full of anagrams keeps the computer guessing for longer. */
const MOST_COMPUTER_TURNS = 20;
/** A reply is lucky or unlucky when it misses the usual number of words by half as much again. */
const LUCK = Math.log2(1.5);

export interface ReviewRequest extends Position {
  /** Null when the player never told it. */
  readonly secret: string | null;
  readonly seed: number;
}

export interface TurnReview {
  readonly before: number;
  readonly after: number;
  /** The words left afterwards, when they are few. */
  readonly words: string[];
  /** From 0 to 100, where 100 narrows the words as far as the best familiar guess found. */
  readonly skill: number;
  /** How many words this guess usually leaves. */
  readonly usual: number;
  /** Null when no word fits the reply. */
  readonly luck: "lucky" | "even" | "unlucky" | null;
  readonly teachesNothing: boolean;
  readonly better: { readonly word: string; readonly usual: number } | null;
  /** What this reply settled, and all that was known by then. */
  readonly deductions: string[];
  readonly leads: string[];
  readonly letters: Record<string, "in" | "out">;
}

export interface Review {
  readonly wordCount: number;
  readonly turns: TurnReview[];
  /** The smart computer's game against the same word. */
  readonly computer: (Turn & { readonly after: number })[] | null;
}

/** Each turn with the words left on either side of it. A win leaves none to find. */
function trace(lexicon: Lexicon, { table }: Puzzle, turns: readonly Turn[]) {
  let left = table.everyWord;
  return turns.map((turn) => {
    const before: Words = left;
    const index = before.find((word) => lexicon.words[word] === turn.word) ?? -1;
    const probe: Probe = { index, mask: maskOfText(table, turn.word) };
    const code = codeOf(turn);
    left = turn.correct
      ? []
      : before.filter((word) => word !== index && score(table, probe.mask, word) === code);
    return { turn, probe, before, after: left };
  });
}

function luckOf(turn: Turn, after: number, doubt: number): TurnReview["luck"] {
  if (after === 0 && !turn.correct) return null;
  const surprise = doubt - doubtOf(after);
  return Math.abs(surprise) < LUCK ? "even" : surprise > 0 ? "lucky" : "unlucky";
}

function knownAfter(position: Position) {
  const { steps, leads, letters } = deduce(position);
  const textsOf = (facts: readonly { text: string }[]) => facts.map(({ text }) => text);
  return { deductions: textsOf(steps.at(-1) ?? []), leads: textsOf(leads), letters };
}

function playAgainst(lexicon: Lexicon, rules: Rules, secret: string, seed: number): Turn[] {
  const turns: Turn[] = [];
  while (turns.length < MOST_COMPUTER_TURNS && !turns.at(-1)?.correct) {
    const word = chooseGuess(lexicon, { rules, turns, strategy: "smart", seed });
    if (word === null) break;
    turns.push({ word, ...replyTo(word, secret, rules) });
  }
  return turns;
}

/** Once the replies contradict each other, there is nothing to learn. */
const NO_WORD_LEFT: Appraisal = { doubt: 0, skill: 0, teachesNothing: true, better: null };

export function reviewGame(lexicon: Lexicon, { rules, turns, secret, seed }: ReviewRequest): Review {
  const puzzle = puzzleOf(lexicon, rules);
  const work = Math.min(WORK.turn, WORK.game / turns.length);
  const wordAt = (index: number) => lexicon.words[index]!;

  const reviews = trace(lexicon, puzzle, turns).map(({ turn, probe, before, after }, at): TurnReview => {
    const { doubt, skill, teachesNothing, better } =
      before.length > 0 ? appraise(puzzle, before, probe, work) : NO_WORD_LEFT;
    return {
      before: before.length,
      after: after.length,
      words: after.length <= FEW_WORDS ? after.map(wordAt) : [],
      skill,
      usual: wordsFor(doubt),
      luck: luckOf(turn, after.length, doubt),
      teachesNothing,
      better: better && { word: wordAt(better.index), usual: wordsFor(better.doubt) },
      ...knownAfter({ rules, turns: turns.slice(0, at + 1) }),
    };
  });

  const findable = secret !== null && lexicon.words.includes(secret);
  const computer = findable ? trace(lexicon, puzzle, playAgainst(lexicon, rules, secret, seed)) : null;
  return {
    wordCount: lexicon.words.length,
    turns: reviews,
    computer: computer?.map(({ turn, after }) => ({ ...turn, after: after.length })) ?? null,
  };
}
