import { lexiconOf, playOut, STANDARD_RULES, type Effort, type Strategy } from "@jotto/engine";
import { withBuiltInBook } from "@jotto/words/books";
import { playBot } from "../bot/referee";
import type { WordOptions } from "../options";
import { dictionaryFor } from "../play/dictionary";
import { comparisonLines } from "../solve/comparison";
import { figureLines } from "../solve/figures";
import { say } from "../terminal/output";
import { withProgress } from "../terminal/progress";

export interface SolveOptions extends WordOptions {
  words?: string;
  strategy: Strategy;
  bot?: string;
  seed: number;
  effort: Effort;
  games?: boolean;
}

export async function solve(options: SolveOptions): Promise<void> {
  const { length, bot, seed, effort } = options;
  const rules = { ...STANDARD_RULES, length };
  const lexicon = await withBuiltInBook(lexiconOf(await dictionaryFor(options.words, options), rules));
  const { words, secretCount } = lexicon;

  function inListOrder(played: string[][]): string[][] {
    const bySecret = new Map(played.map((game) => [game.at(-1), game]));
    return words.map((word) => bySecret.get(word) ?? []);
  }
  function gamesOf(strategy: Strategy): string[][] {
    const played = playOut(lexicon, { strategy, seed, effort, rules, turns: [] }, words);
    return inListOrder(withProgress(played, words.length));
  }

  const games =
    bot === undefined ? gamesOf(options.strategy) : inListOrder(await playBot(bot, lexicon, seed));
  if (options.games) for (const game of games) say(game.join(" "));
  else if (bot === undefined)
    say(`Strategy: ${options.strategy}, seed ${seed}`, ...figureLines(games, secretCount));
  else {
    const results = { bot: games, random: gamesOf("random"), smart: gamesOf("smart") };
    say(`Bot: ${bot}, seed ${seed}`, "", ...comparisonLines(results, secretCount));
  }
}
