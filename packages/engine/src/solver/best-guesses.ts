import type { Limits } from "./effort";
import { partition, signatureOf, tellsNothing } from "./partition";
import { surchargeOn, type Puzzle } from "./puzzle";
import type { Random } from "./random";
import type { Ranked } from "./rank";
import { Search } from "./search";
import { guessesIn, shortlist } from "./shortlist";
import type { Words } from "./table";

/** Guesses that make the same groups and are equally familiar, so that one stands for all. */
interface Option {
  readonly guesses: number[];
  readonly estimate: number;
  cost: number;
}

/** How many of the ranking's best are sorted into options. */
const CONTENDERS = 100;
/** For variety, an opener's estimate may be this much above the best. */
const OPENER_TOLERANCE = 1.03;

function optionsAmong(puzzle: Puzzle, words: Words, ranked: readonly Ranked[]): Option[] {
  const options = new Map<string, Option>();
  for (const { guess, estimate } of ranked.slice(0, CONTENDERS)) {
    const groups = partition(puzzle, words, guess);
    if (tellsNothing(groups, words)) continue;
    const key = `${signatureOf(groups)} ${surchargeOn(puzzle, guess)}`;
    const option = options.get(key) ?? { guesses: [], estimate, cost: Infinity };
    option.guesses.push(guess);
    options.set(key, option);
  }
  return [...options.values()];
}

const byCost = (a: Option, b: Option) => (a.cost === b.cost ? a.estimate - b.estimate : a.cost - b.cost);

/** Each pass looks harder at fewer options: those that the last pass found cheapest. */
function priceOptions(search: Search, words: Words, options: Option[], { passes }: Limits): void {
  for (const { now, later } of passes) {
    for (const option of options.slice(0, now)) {
      if (search.exhausted) break;
      const cost = search.costOfGuess(words, option.guesses[0]!, 0, later, option.cost);
      option.cost = Math.min(option.cost, cost);
    }
    options.sort(byCost);
  }
}

function tiedForBest(options: readonly Option[]): Words {
  const measure = options[0]?.cost === Infinity ? "estimate" : "cost";
  return options
    .filter((option) => option[measure] === options[0]?.[measure])
    .flatMap(({ guesses }) => guesses);
}

function openers(puzzle: Puzzle, words: Words, count: number, random: Random): Words {
  const ranked = shortlist(puzzle, words, count, random);
  return guessesIn(ranked.filter(({ estimate }) => estimate <= ranked[0]!.estimate * OPENER_TOLERANCE));
}

/** The equally good guesses at `words` after `turn` turns. No game's seed has a part in it. */
export function bestGuesses(
  puzzle: Puzzle,
  words: Words,
  turn: number,
  limits: Limits,
  random: Random,
): Words {
  if (words.length <= 2) return words.filter((word) => puzzle.weights[word] === puzzle.weights[words[0]!]);
  if (turn === 0 && limits.openers > 1) return openers(puzzle, words, limits.openers, random);

  const searching = words.length <= limits.mostCandidates;
  const ranked = shortlist(puzzle, words, searching ? limits.probes : CONTENDERS, random);
  const options = optionsAmong(puzzle, words, ranked);
  if (options.length === 0) return words.slice(0, 1);
  if (searching && options.length > 1) {
    const widest = Math.max(...limits.passes.map(({ later }) => later));
    const work = limits.work(words.length / puzzle.weights.length);
    priceOptions(new Search(puzzle, turn, guessesIn(ranked), widest, work), words, options, limits);
  }
  return tiedForBest(options);
}
