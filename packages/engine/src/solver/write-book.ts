import { hasRepeats, lettersOf, replyTo, STANDARD_RULES, type Lexicon, type Plan } from "../rules";
import { bestGuesses } from "./best-guesses";
import { BOOK_LIMITS } from "./effort";
import { partition } from "./partition";
import { puzzleOf, type Puzzle } from "./puzzle";
import { seededRandom } from "./random";
import { rank } from "./rank";
import type { Words } from "./table";

/** With this few words left, a search is quick. The book goes on all the same where one of them is a secret. */
const FEW_WORDS = 30;

/** The most promising secrets with no repeated letter. No two are anagrams, which would play the same game. */
function openersOf(lexicon: Lexicon, puzzle: Puzzle): Words {
  const { everyWord } = puzzle.table;
  const secrets = everyWord.slice(0, lexicon.secretCount).filter((word) => !hasRepeats(lexicon.words[word]!));
  const byLetters = new Map<string, number>();
  for (const { guess } of rank(puzzle, everyWord, secrets, secrets.length)) {
    const letters = lettersOf(lexicon.words[guess]!).sort().join("");
    if (!byLetters.has(letters)) byLetters.set(letters, guess);
  }
  return [...byLetters.values()].slice(0, BOOK_LIMITS.openers);
}

/** Yields the plan for each opener. Each takes many seconds, and the same words always give the same plans. */
export function* writeOpenings(lexicon: Lexicon): Generator<Plan> {
  const puzzle = puzzleOf(lexicon, STANDARD_RULES);

  function planFrom(guess: number, words: Words, turn: number): Plan {
    const word = lexicon.words[guess]!;
    const afterReplies: Plan[] = [];
    for (const group of partition(puzzle, words, guess)) {
      if (group.length <= FEW_WORDS && group[0]! >= lexicon.secretCount) continue;
      const [next] = bestGuesses(puzzle, group, turn + 1, BOOK_LIMITS, seededRandom(0));
      const { jots } = replyTo(word, lexicon.words[group[0]!]!, STANDARD_RULES);
      afterReplies[jots] = planFrom(next!, group, turn + 1);
    }
    return afterReplies.length === 0 ? word : [word, ...Array.from(afterReplies, (plan?: Plan) => plan ?? 0)];
  }

  for (const opener of openersOf(lexicon, puzzle)) yield planFrom(opener, puzzle.table.everyWord, 0);
}
