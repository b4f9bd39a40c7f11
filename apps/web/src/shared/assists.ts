// What the coach says of a game. It is given only the turns, and so cannot depend on the secret.
import {
  checkShape,
  cluesOf,
  findFault,
  lettering,
  secretsOnly,
  statusOf,
  turnsOf,
  type Game,
  type Lexicon,
  type Position,
  type ProvedMark,
} from "@jotto/engine";
import type { Translator } from "@jotto/messages";
import { describeFault, describeFindings, describeProof } from "@jotto/messages/reasoning";
import { Problem, requireAccepted } from "./problem";
import type { Solver } from "./solver";

/** A position, which begins with a puzzle's `clues`, and the words that its secret can be. */
export interface Question {
  readonly lexicon: Lexicon;
  readonly position: Position;
  readonly clues?: Position["turns"];
}

export function questionAbout(game: Game, suspects: Lexicon, afterTurns?: number): Question {
  const clues = cluesOf(game);
  const turns = [...clues, ...turnsOf(game).slice(0, afterTurns)];
  return { lexicon: suspects, position: { rules: game.rules, turns }, clues };
}

/** How many words fit the replies, now and turn by turn, and which, if they are few. */
export async function wordsLeftIn(solver: Solver, { lexicon, position }: Question) {
  const { count, byTurn, few } = await solver.wordsLeft(lexicon, position);
  return { wordsLeft: count, wordsLeftByTurn: byTurn, words: few };
}

/** What the replies have shown. */
export async function reasonAbout(t: Translator, solver: Solver, question: Question) {
  const { lexicon, position, clues = [] } = question;
  const [findings, left] = await Promise.all([
    solver.coach(lexicon, position, clues),
    wordsLeftIn(solver, question),
  ]);
  return { ...describeFindings(t, lexicon.spelling, findings), ...left };
}

export type Reasoning = Awaited<ReturnType<typeof reasonAbout>>;

/** The words left are counted and never named, since the secret is one of them. */
export async function adviceOn(
  t: Translator,
  solver: Solver,
  question: Question,
  marks: Record<string, ProvedMark> = {},
) {
  const { lexicon, position, clues = [] } = question;
  const [reasoning, { steps, proved }] = await Promise.all([
    reasonAbout(t, solver, question),
    solver.nextSteps(lexicon, position, marks),
  ]);
  return {
    ...reasoning,
    words: [] as string[],
    steps:
      clues.length > 0 ? reasoning.proofs : steps.map((step) => describeProof(t, lexicon.spelling, step)),
    proved,
  };
}

/** The smart computer's guess among words that people know. When that may well be the secret, only its start is told. */
export async function hintOn(solver: Solver, { lexicon, position }: Question, seed: number) {
  const known = secretsOnly(lexicon);
  // A person may have hidden a word that only the whole list holds.
  const among = (await solver.wordsLeft(known, position)).count > 0 ? known : lexicon;
  const word = await solver.guess(among, { ...position, strategy: "smart", seed });
  if (word === null) throw new Problem("no-word-fits");
  const whole = !(await solver.wordsLeft(lexicon, position)).few.includes(word);
  const tiles = lettering(lexicon.spelling).tilesOf(word);
  return { whole, letters: whole ? word : tiles.slice(0, Math.floor(tiles.length / 2)).join("") };
}

export function diagnosisOf(t: Translator, game: Game, lexicon: Lexicon, text: string) {
  if (game.mode !== "computer-guesses" || statusOf(game) !== "stumped") throw new Problem("not-stumped");
  const word = requireAccepted(checkShape(text, lexicon));
  const fault = findFault(lexicon, game, word);
  return { word, ...fault, text: describeFault(t, fault, game, word) };
}
