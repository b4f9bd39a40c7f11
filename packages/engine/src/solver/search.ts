import { partition, signatureOf, tellsNothing } from "./partition";
import { leastCost, priceOfTurn } from "./price";
import { surchargeOn, weightOf, type Puzzle } from "./puzzle";
import { rank, workToRank } from "./rank";
import { union } from "./shortlist";
import type { Words } from "./table";

/** What is known of one set of candidates on one turn. */
interface Node {
  /** Promising guesses, best first, no two of which make the same groups. */
  readonly options: Words;
  /** Of the cheapest plan found. */
  cost: number;
  /** How many of the options have been followed. */
  width: number;
}

/** The work of scoring one word and filing it in a group, against that of weighing a group. */
const WORK_TO_SPLIT = 12;
/** Guesses ranked for each option wanted, since many make the same groups. */
const SPARES = 2;

/** Prices guesses by playing them out. It serves one move, so that no move depends on an earlier search. */
export class Search {
  private readonly nodes = new Map<string, Node>();
  private readonly prices: number[] = [];

  constructor(
    private readonly puzzle: Puzzle,
    /** The turns already played. */
    private readonly turn: number,
    /** The guesses to consider, besides the candidates. */
    private readonly probes: Words,
    private readonly widest: number,
    private workLeft: number,
  ) {}

  get exhausted(): boolean {
    return this.workLeft <= 0;
  }

  /** The cost of finding every word by this guess, or Infinity if no plan within `bound` turns up. */
  costOfGuess(words: Words, guess: number, depth: number, width: number, bound: number): number {
    const { puzzle, prices } = this;
    while (prices.length <= depth + 3) prices.push(priceOfTurn(puzzle, this.turn + prices.length));
    this.workLeft -= words.length * WORK_TO_SPLIT;
    const groups = partition(puzzle, words, guess).sort((a, b) => b.length - a.length);
    const floors = groups.map((group) => leastCost(puzzle, group, prices, depth + 1));
    const now = weightOf(puzzle, words) * (prices[depth]! + surchargeOn(puzzle, guess));
    let cost = floors.reduce((sum, floor) => sum + floor, now);
    for (const [index, group] of groups.entries()) {
      if (cost > bound || group.length <= 2) break;
      cost += this.costOfGroup(group, depth + 1, width) - floors[index]!;
      if (cost === Infinity) break;
    }
    return cost > bound ? Infinity : cost;
  }

  private costOfGroup(words: Words, depth: number, width: number): number {
    const key = `${depth}:${words.join()}`;
    let node = this.nodes.get(key);
    if (this.exhausted) return node?.cost ?? Infinity;
    if (!node) this.nodes.set(key, (node = { options: this.optionsFor(words), cost: Infinity, width: 0 }));
    if (node.width >= width) return node.cost;
    node.width = width;
    for (const guess of node.options.slice(0, width))
      node.cost = Math.min(node.cost, this.costOfGuess(words, guess, depth, width, node.cost - 1));
    return node.cost;
  }

  private optionsFor(words: Words): Words {
    const { puzzle, widest } = this;
    const obvious = this.obviousGuess(words);
    if (obvious !== undefined) return [obvious];
    const guesses = union(this.probes, words);
    this.workLeft -=
      workToRank(puzzle, words, guesses.length) + widest * SPARES * words.length * WORK_TO_SPLIT;
    const options = new Map<number, number>();
    for (const { guess } of rank(puzzle, words, guesses, widest * SPARES)) {
      const groups = partition(puzzle, words, guess);
      const signature = signatureOf(groups);
      if (!tellsNothing(groups, words) && !options.has(signature)) options.set(signature, guess);
    }
    return options.size > 0 ? [...options.values()] : words.slice(0, 1);
  }

  /** Nothing beats a likeliest candidate that tells all the others apart. */
  private obviousGuess(words: Words): number | undefined {
    const { weights, table } = this.puzzle;
    if (words.length > table.codes.length + 1) return undefined;
    this.workLeft -= words.length ** 2 * WORK_TO_SPLIT;
    return words.find(
      (word) =>
        weights[word] === weights[words[0]!] &&
        partition(this.puzzle, words, word).length === words.length - 1,
    );
  }
}
