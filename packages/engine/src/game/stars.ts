// Stars for a word of a class's list. With few words, guessing them all in turn always wins, so it is speed that counts.
import { replyTo, type Lexicon, type Rules, type Turn } from "../rules";
import { chooseGuess } from "../solver/strategy";

const GAMES = 100;
/** The share of games in which reasoning alone meets the goal. */
const WITHIN_REACH = 0.9;
const MOST_WORDS_PLAYED_OUT = 500;
/** Where any word of the language may be guessed, by the secret's length. */
const OPEN_GOALS: Partial<Record<number, number>> = { 3: 12, 4: 12, 5: 11, 6: 10, 7: 9, 8: 9 };
const HIGHEST_GOAL = 12;
const SPARE_FOR_TWO_STARS = 2;

/** For a player who always guesses some word that fits the scores so far. */
function guessesToFind(secret: string, lexicon: Lexicon, rules: Rules, seed: number): number {
  const turns: Turn[] = [];
  while (!turns.at(-1)?.correct && turns.length < HIGHEST_GOAL) {
    const word = chooseGuess(lexicon, { rules, turns, seed, strategy: "random" }) ?? secret;
    turns.push({ word, ...replyTo(word, secret, rules) });
  }
  return turns.length;
}

const goals = new WeakMap<Lexicon, number>();

function goalOf(lexicon: Lexicon, rules: Rules): number {
  const { words, accepted } = lexicon;
  if (accepted.size > Math.min(words.length, MOST_WORDS_PLAYED_OUT))
    return OPEN_GOALS[rules.length] ?? HIGHEST_GOAL;
  const known = goals.get(lexicon);
  if (known) return known;
  const counts = Array.from({ length: GAMES }, (_, game) =>
    guessesToFind(words[Math.floor((game * words.length) / GAMES)] ?? "", lexicon, rules, game),
  );
  const goal = counts.sort((a, b) => a - b)[GAMES * WITHIN_REACH - 1] ?? HIGHEST_GOAL;
  goals.set(lexicon, goal);
  return goal;
}

/** The most guesses that earn three stars, and two. They depend on the words alone, and so tell nothing of the secret. */
export function starGoalsOf(lexicon: Lexicon, rules: Rules) {
  const three = goalOf(lexicon, rules);
  return { three, two: three + SPARE_FOR_TWO_STARS };
}

/** For a word that was found. */
export const starsFor = (guesses: number, { three, two }: ReturnType<typeof starGoalsOf>): number =>
  guesses <= three ? 3 : guesses <= two ? 2 : 1;
