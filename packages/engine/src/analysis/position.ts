// Any guesses and scores, which may come from paper and so may be wrong.
import { replyTo, sameReply, type Lexicon, type Turn } from "../rules";
import { candidateIndexes, type Position } from "../solver/candidates";
import { tableOf } from "../solver/table";
import { bestKnown } from "./review-guess";

const BEST_GUESSES = 5;
const WORK = 600_000;
const MOST_SUSPECTS = 3;
/** People pick common words, and miscount by one far more often than by two. */
const WEIGHTS = { secret: 20, familiar: 4, rare: 1, eachJotOff: 0.2 };

export function bestNext(lexicon: Lexicon, position: Position) {
  const left = candidateIndexes(lexicon, position);
  if (left.length === 0) return [];
  if (left.length === 1) return [{ word: lexicon.words[left[0]!]!, usual: 0, winChance: 1 }];
  const choice = {
    lexicon,
    table: tableOf(lexicon, position.rules),
    left,
    isOpener: position.turns.length === 0,
  };
  return bestKnown(choice, WORK, BEST_GUESSES)
    .filter(({ usual }) => usual < left.length)
    .map(({ word, usual, winChance }) => ({ word, usual, winChance }));
}

/** A row that may be wrong: with `truth` in its place, `wordsLeft` words would fit. */
export interface Suspect {
  readonly row: number;
  readonly truth: Turn;
  readonly wordsLeft: number;
}

/** With the word told, each score can simply be checked. */
function miscountsAgainst(secret: string, { rules, turns }: Position): Suspect[] {
  const wrong = turns.flatMap((said, row) => {
    const truth = { word: said.word, ...replyTo(said.word, secret, rules) };
    return sameReply(said, truth) ? [] : { row, truth };
  });
  return wrong.map((suspect) => ({ ...suspect, wordsLeft: wrong.length === 1 ? 1 : 0 }));
}

/** The rows that may be wrong, likeliest first, when no word fits them all. */
export function suspectRows(lexicon: Lexicon, position: Position): Suspect[] {
  const secret = position.turns.find(({ correct }) => correct)?.word;
  if (secret !== undefined) return miscountsAgainst(secret, position);
  const suspects = singleChanges(lexicon, position);
  // A game on paper often ends with a full score and no sign that it was the word.
  const last = position.turns.at(-1);
  return suspects.length === 0 && last?.jots === lexicon.length
    ? miscountsAgainst(last.word, position)
    : suspects;
}

/** The changes of one score that would let some word fit. */
function singleChanges(lexicon: Lexicon, { rules, turns }: Position): Suspect[] {
  const suspects = new Map<string, Suspect & { weight: number }>();
  for (const [row, said] of turns.entries()) {
    for (const index of candidateIndexes(lexicon, { rules, turns: turns.toSpliced(row, 1) })) {
      const truth = { word: said.word, ...replyTo(said.word, lexicon.words[index]!, rules) };
      if (sameReply(said, truth) || (truth.correct && said.jots < truth.jots)) continue;
      const group =
        index < lexicon.secretCount ? "secret" : index < lexicon.familiarCount ? "familiar" : "rare";
      const key = `${row} ${truth.jots} ${truth.placed} ${truth.correct}`;
      const { weight = 0, wordsLeft = 0 } = suspects.get(key) ?? {};
      const more = WEIGHTS[group] * WEIGHTS.eachJotOff ** Math.abs(truth.jots - said.jots);
      suspects.set(key, { row, truth, wordsLeft: wordsLeft + 1, weight: weight + more });
    }
  }
  return [...suspects.values()]
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MOST_SUSPECTS)
    .map(({ row, truth, wordsLeft }) => ({ row, truth, wordsLeft }));
}
