// Prints how long the assist takes to work out, and how its steps are explained. Every run plays the same games.
import { candidates, deduce, lexiconOf, replyTo, secretsOnly, STANDARD_RULES } from "@jotto/engine";
import type { Rules, Turn } from "@jotto/engine";
import { ENGLISH } from "@jotto/words/english";
import { pick, seededRandom } from "../packages/engine/src/solver/random";
import { runBenchmark } from "./support/run";
import { percentile } from "./support/timing";

const GAMES = 200;
const MOST_TURNS = 20;
const VARIANTS: Partial<Rules>[] = [
  { length: 5 },
  { length: 3 },
  { length: 8 },
  { length: 5, repeats: false },
  { length: 5, feedback: "placed" },
  { length: 8, feedback: "placed" },
];

function play(rules: Rules, seed: number) {
  const lexicon = secretsOnly(lexiconOf(ENGLISH, rules));
  const random = seededRandom(seed);
  const times: number[] = [];
  const codes: string[] = [];
  for (let game = 0; game < GAMES; game++) {
    const secret = pick(lexicon.words, random)!;
    const turns: Turn[] = [];
    let steps: ReturnType<typeof deduce>["steps"] = [];
    while (turns.length < MOST_TURNS && !turns.at(-1)?.correct) {
      // Half the games guess words that fit. The rest guess blindly, which makes the longest proofs.
      const word = pick(game % 2 ? lexicon.words : candidates(lexicon, { rules, turns }), random)!;
      turns.push({ word, ...replyTo(word, secret, rules) });
      const start = performance.now();
      ({ steps } = deduce({ rules, turns }, lexicon));
      candidates(lexicon, { rules, turns });
      times.push(performance.now() - start);
    }
    codes.push(...steps.flat().map(({ reason }) => reason.code));
  }
  return { times, codes };
}

function measure(rules: Rules): void {
  const { times, codes } = play(rules, 1955);
  const [median, p99, slowest] = [50, 99, 100].map((percent) => percentile(times, percent).toFixed(1));
  const share = (code: string) => (100 * codes.filter((other) => other === code).length) / codes.length;
  console.log(`${rules.length} letters, ${rules.feedback}${rules.repeats ? "" : ", no repeats"}:`);
  console.log(`  ${times.length} positions, median ${median} ms, p99 ${p99} ms, slowest ${slowest} ms`);
  const shares = [...new Set(codes)].sort().map((code) => `${code} ${share(code).toFixed(1)}%`);
  console.log(`  ${codes.length} steps: ${shares.join(", ")}`);
}

await runBenchmark(5, async () => {
  // Other games first, so that the code is compiled, as it is in a running server.
  play(STANDARD_RULES, 1);
  for (const variant of VARIANTS) measure({ ...STANDARD_RULES, ...variant });
});
