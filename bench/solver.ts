// Prints the smart strategy's speed, variety and gain from familiarity. Every run plays the same games.
import { cpus } from "node:os";
import {
  chooseGuess,
  ENGLISH_SPELLING,
  lexiconOf,
  listDictionary,
  playOut,
  replyTo,
  STANDARD_RULES,
} from "@jotto/engine";
import type { Lexicon, Rules, Turn } from "@jotto/engine";
import { withBuiltInBook } from "@jotto/words/books";
import { ENGLISH } from "@jotto/words/english";
import { pick, seededRandom } from "../packages/engine/src/solver/random";
import { maskOfText, score } from "../packages/engine/src/solver/score";
import { CODE_COUNT, tableOf } from "../packages/engine/src/solver/table";
import { columnsOf, weighReplies } from "../packages/engine/src/solver/columns";

const random = seededRandom(1955);
const opening = (seed: number, rules = STANDARD_RULES) =>
  ({ strategy: "smart", seed, rules, turns: [] }) as const;
/** A new object each time, so that it starts with nothing cached. It has no book. */
const english = (rules = STANDARD_RULES) => lexiconOf(ENGLISH, rules);
const booked = await withBuiltInBook(english());

function millisecondsFor(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The time of each move in `count` games, each with its own seed and secret. */
function moveTimes(lexicon: Lexicon, rules: Rules, count: number): number[] {
  const times: number[] = [];
  for (let game = 0; game < count; game++) {
    const secret = lexicon.words[Math.floor(random() * lexicon.secretCount)] ?? "";
    const turns: Turn[] = [];
    const request = { ...opening(Math.floor(random() * 2 ** 32), rules), turns };
    while (!turns.at(-1)?.correct) {
      const start = performance.now();
      const word = chooseGuess(lexicon, request);
      times.push(performance.now() - start);
      if (word === null) throw new Error(`Stumped by ${secret}`);
      turns.push({ word, ...replyTo(word, secret, rules) });
    }
  }
  return times;
}

function reportMoves(label: string, lexicon: Lexicon, rules: Rules, games: number): void {
  const times = moveTimes(lexicon, rules, games).sort((a, b) => a - b);
  const at = (share: number) => `${times[Math.ceil(share * times.length) - 1]?.toFixed(1)} ms`;
  console.log(
    `${label}, ${times.length} moves: median ${at(0.5)}, 99th percentile ${at(0.99)}, slowest ${at(1)}`,
  );
}

/** Made-up words whose letters are about as unevenly used as a language's. */
function syntheticLexicon(count: number, rules: Rules): Lexicon {
  const letters = [..."abcdefghijklmnopqrstuvwxyz"].flatMap((letter, rank) =>
    new Array<string>(Math.ceil(60 / (rank + 4))).fill(letter),
  );
  const words = new Set<string>();
  while (words.size < count)
    words.add(Array.from({ length: rules.length }, () => pick(letters, random)).join(""));
  return lexiconOf(listDictionary([...words], ENGLISH_SPELLING), rules);
}

function largeList(): void {
  const peak = () => `${Math.round(process.resourceUsage().maxRSS / 1024)} MB`;
  const before = peak();
  reportMoves("60,000 words", syntheticLexicon(60_000, STANDARD_RULES), STANDARD_RULES, 20);
  console.log(`60,000 words, peak memory of the process: ${peak()} (${before} before the list was made)`);
}

/** The plain way: strike each of the guess's letters out of the secret. */
function plainJots(guess: string, secret: string): number {
  let rest = secret;
  for (const letter of guess) rest = rest.replace(letter, "");
  return secret.length - rest.length;
}

function scoring(): void {
  const lexicon = english();
  const { words } = lexicon;
  const guesses = words.slice(0, 100);
  const table = tableOf(lexicon, STANDARD_RULES);
  const ones = new Uint8Array(words.length).fill(1);
  const histograms = new Set<string>();
  const nanosecondsAPair = (countReplies: (totals: Int32Array) => void) => {
    const times = Array.from({ length: 5 }, () => {
      const totals = new Int32Array(CODE_COUNT);
      const time = millisecondsFor(() => countReplies(totals));
      histograms.add(totals.join());
      return time;
    });
    return (Math.min(...times) * 1e6) / (guesses.length * words.length);
  };

  const plain = nanosecondsAPair((totals) => {
    for (const guess of guesses) for (const word of words) totals[plainJots(guess, word)]!++;
  });
  const single = nanosecondsAPair((totals) => {
    for (const guess of guesses) {
      const mask = maskOfText(table, guess);
      for (let word = 0; word < words.length; word++) totals[score(table, mask, word)]!++;
    }
  });
  const blocks = nanosecondsAPair((totals) => {
    const columns = columnsOf(table, table.everyWord, ones);
    guesses.forEach((_, guess) => weighReplies(table, columns, guess, totals));
  });
  if (histograms.size > 1) throw new Error("The scorers disagree");
  const against = (time: number) => `${time.toFixed(1)} ns (${Math.round(plain / time)} times faster)`;
  console.log(
    `Scoring a pair: strings ${plain.toFixed(0)} ns, one at a time ${against(single)}, 32 at a time ${against(blocks)}`,
  );
}

function builtInMoves(): void {
  reportMoves("Built-in words", booked, STANDARD_RULES, 200);
  reportMoves("Built-in words, with no book", english(), STANDARD_RULES, 200);
  for (const variant of [{ length: 8 }, { feedback: "placed" }] as const) {
    const rules = { ...STANDARD_RULES, ...variant };
    reportMoves(`Built-in words, ${Object.entries(variant).flat().join(" ")}`, english(rules), rules, 30);
  }
}

function openers(): void {
  const secrets = booked.words.slice(0, booked.secretCount);
  const seeds = new Map(Array.from({ length: 200 }, (_, seed) => [chooseGuess(booked, opening(seed)), seed]));
  const means = [...seeds].map(([opener, seed]) => {
    const guesses = [...playOut(booked, opening(seed), secrets)].flat();
    return `${opener} ${(guesses.length / secrets.length).toFixed(3)}`;
  });
  console.log(`${seeds.size} openers, with their mean guesses: ${means.sort().join(", ")}`);
}

function familiarity(): void {
  const weighted = english();
  const secrets = weighted.words.slice(0, weighted.secretCount);
  const even = lexiconOf(listDictionary(weighted.words, weighted.spelling), STANDARD_RULES);
  const rare = new Set(weighted.words.slice(weighted.familiarCount));
  const report = (label: string, lexicon: Lexicon) => {
    const guesses = [...playOut(lexicon, opening(1), secrets)].flat();
    const mean = guesses.length / secrets.length;
    const rarePercent = (100 * guesses.filter((guess) => rare.has(guess)).length) / guesses.length;
    console.log(
      `${secrets.length} secrets, ${label}: mean ${mean.toFixed(3)}, ${rarePercent.toFixed(1)}% of guesses rare`,
    );
    return mean;
  };
  const gain = report("no weights", even) - report("weights", weighted);
  console.log(`Familiarity gain: ${gain.toFixed(3)} guesses a game`);
}

console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.versions.node}`);
// First, since peak memory only grows.
largeList();
scoring();
builtInMoves();
openers();
familiarity();
