import { createHash } from "node:crypto";
import { readWord, replyTo, STANDARD_RULES, type Lexicon } from "@jotto/engine/rules";
import { Failure, tell } from "../terminal/output";
import { startProgress } from "../terminal/progress";
import { startBot, type Bot } from "./process";

const MOST_GUESSES = 100;
const LINES_SHOWN = 20;
const WIDTH_SHOWN = 60;

/** The order depends on the seed alone, and not on the order of the list. */
const shuffled = (words: readonly string[], seed: number) =>
  words
    .map((word) => ({ word, key: createHash("sha256").update(`${seed} ${word}`).digest("hex") }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ word }) => word);

const clipped = (line: string) => (line.length > WIDTH_SHOWN ? `${line.slice(0, WIDTH_SHOWN)}…` : line);

function shortened(exchange: string[]): string[] {
  const half = LINES_SHOWN / 2;
  if (exchange.length <= LINES_SHOWN + 1) return exchange;
  return [...exchange.slice(0, half), `… ${exchange.length - LINES_SHOWN} lines …`, ...exchange.slice(-half)];
}

async function playGame(bot: Bot, secret: string, lexicon: Lexicon, allowed: Set<string>, title: string) {
  const guesses: string[] = [];
  const exchange: string[] = [];
  function write(line: string) {
    exchange.push(`jotto: ${line}`);
    bot.write(line);
  }
  const failure = (fault: string) =>
    new Failure(`The bot ${fault}.`, [
      `In ${title}, the secret was “${secret}”:`,
      ...shortened(exchange).map((line) => `  ${line}`),
    ]);

  write("new");
  while (guesses.length < MOST_GUESSES) {
    const heard = await bot.read();
    if ("fault" in heard) throw failure(heard.fault);
    const shown = clipped(heard.line);
    exchange.push(`bot:   ${shown}`);
    const guess = readWord(heard.line, lexicon);
    if (guess === "") throw failure("wrote an empty line in place of a guess");
    if (!allowed.has(guess)) throw failure(`guessed “${shown}”, which is not in the word list`);

    guesses.push(guess);
    const { jots, correct } = replyTo(guess, secret, STANDARD_RULES);
    write(correct ? "correct" : String(jots));
    if (correct) return guesses;
  }
  throw failure(`made ${MOST_GUESSES} guesses in one game without finding the word`);
}

/** Plays the program against every word, and gives each game's guesses in the order played. */
export async function playBot(command: string, lexicon: Lexicon, seed: number): Promise<string[][]> {
  const { words } = lexicon;
  const allowed = new Set(words);
  const games: string[][] = [];
  const bot = startBot(command, words);
  const progress = startProgress(words.length);
  let ending: string | null;
  try {
    for (const secret of shuffled(words, seed)) {
      const title = `game ${games.length + 1} of ${words.length}`;
      games.push(await playGame(bot, secret, lexicon, allowed, title));
      progress.show(games.length);
    }
    ending = await bot.finish();
  } finally {
    progress.clear();
    await bot.stop();
  }
  if (ending !== null) tell(`After its last game, the bot ${ending}. It should end when its input does.`);
  return games;
}
