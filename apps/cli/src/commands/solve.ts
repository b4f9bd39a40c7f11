import { lexiconOf, playOut, STANDARD_RULES, type Effort, type Strategy } from "@jotto/engine";
import type { WordOptions } from "../options";
import { dictionaryFor } from "../play/dictionary";
import { figureLines } from "../solve/figures";
import { say } from "../terminal/output";
import { withProgress } from "../terminal/progress";

export interface SolveOptions extends WordOptions {
  words?: string;
  strategy: Strategy;
  seed: number;
  effort: Effort;
  games?: boolean;
}

export async function solve(options: SolveOptions): Promise<void> {
  const { length, strategy, seed, effort } = options;
  const rules = { ...STANDARD_RULES, length };
  const lexicon = lexiconOf(await dictionaryFor(options.words, options), rules);
  const played = playOut(lexicon, { strategy, seed, effort, rules, turns: [] }, lexicon.words);
  const bySecret = new Map(withProgress(played, lexicon.words.length).map((game) => [game.at(-1), game]));
  const games = lexicon.words.map((word) => bySecret.get(word) ?? []);

  if (options.games) for (const game of games) say(game.join(" "));
  else say(`Strategy: ${strategy}, seed ${seed}`, ...figureLines(games, lexicon.secretCount));
}
