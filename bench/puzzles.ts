// Prints how long a puzzle takes to make at each level, and how many clues and steps it has.
import { DIFFICULTIES, explainPuzzle, lexiconOf, makePuzzle, STANDARD_RULES } from "@jotto/engine";
import { ENGLISH } from "@jotto/words/english";
import { runBenchmark } from "./support/run";
import { percentile } from "./support/timing";

const PUZZLES = 500;

await runBenchmark(5, async () => {
  const lexicon = lexiconOf(ENGLISH, STANDARD_RULES);
  for (const level of DIFFICULTIES) {
    const made = Array.from({ length: PUZZLES }, (_, seed) => {
      const start = performance.now();
      const { clues } = makePuzzle(lexicon, { level, seed })!;
      const ms = performance.now() - start;
      return {
        ms,
        clues: clues.length,
        steps: explainPuzzle({ rules: STANDARD_RULES, turns: clues }).length,
      };
    });
    const figures = (key: "ms" | "clues" | "steps") => {
      const values = made.map((one) => one[key]);
      const [median, p99, most] = [50, 99, 100].map((percent) => percentile(values, percent).toFixed(0));
      return `${key}: median ${median}, p99 ${p99}, most ${most}`;
    };
    console.log(`${level}: ${figures("ms")}; ${figures("clues")}; ${figures("steps")}`);
  }
});
