import { replyTo, type Lexicon } from "../rules";
import { candidates, type Position } from "./candidates";
import { pick, seededRandom } from "./random";

const SAMPLE = 100;

/** Of some candidates, the one that splits them best. */
export function smartGuess(lexicon: Lexicon, position: Position, seed: number): string | null {
  const left = candidates(lexicon, position);
  const random = seededRandom(seed, position.turns);
  const sample =
    left.length <= SAMPLE ? left : left.slice(0, SAMPLE).map((word) => pick(left, random) ?? word);
  const cost = (guess: string) => {
    const sizes = new Map<string, number>();
    for (const word of sample) {
      const reply = JSON.stringify(replyTo(guess, word, position.rules));
      sizes.set(reply, (sizes.get(reply) ?? 0) + 1);
    }
    return [...sizes.values()].reduce((sum, size) => sum + size * Math.log2(size), 0);
  };
  const costs = sample.map(cost);
  return sample[costs.indexOf(Math.min(...costs))] ?? null;
}
