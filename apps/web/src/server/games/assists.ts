import { randomInt } from "node:crypto";
import {
  checkShape,
  cluesOf,
  diagnose,
  lettering,
  secretsOnly,
  statusOf,
  turnsOf,
  type Lexicon,
  type Position,
  type ProvedMark,
} from "@jotto/engine";
import type { Viewer } from "@/server/accounts/sessions";
import { Problem } from "@/server/failures/problem";
import { db, runtime } from "@/server/platform/runtime";
import { kindOf } from "./kind";
import { lexiconFor, requireOwnGame, type StoredGame } from "./store";
import { requireAccepted } from "./words";

type Marks = Record<string, ProvedMark>;

/** The words that a game's secret can be: any, if a person chose it, and else the dictionary's secrets. */
export async function suspectsFor(game: StoredGame): Promise<Lexicon> {
  const lexicon = await lexiconFor(game);
  const isAnyWord = game.mode === "computer-guesses" || (await kindOf(game).isPickedByPerson?.(game));
  return isAnyWord ? lexicon : secretsOnly(lexicon);
}

/** What the replies have shown. It is given a position, and so cannot depend on the secret. */
export async function reasonAbout(
  lexicon: Lexicon,
  position: Position,
  { nameWords, clues = [] }: { nameWords: boolean; clues?: Position["turns"] },
) {
  const { solver } = runtime();
  const [deductions, left] = await Promise.all([
    solver.coach(lexicon, position, clues),
    solver.wordsLeft(lexicon, position),
  ]);
  return {
    ...deductions,
    wordsLeft: left.count,
    wordsLeftByTurn: left.byTurn,
    words: nameWords ? left.few : [],
  };
}

/** Help after the end takes nothing from a puzzle. */
export async function noteHelp({ id, state }: StoredGame): Promise<void> {
  if (cluesOf(state).length > 0)
    await db().game.updateMany({ where: { id, status: "playing" }, data: { helped: true } });
}

async function requireAssistable(viewer: Viewer | null, gameId: string, afterTurns?: number) {
  const game = await requireOwnGame(viewer, gameId);
  if (!kindOf(game).coached) throw new Problem("no-coach");
  await noteHelp(game);
  const clues = cluesOf(game.state);
  const turns = [...clues, ...turnsOf(game.state).slice(0, afterTurns)];
  return { lexicon: await suspectsFor(game), position: { rules: game.state.rules, turns }, clues };
}

/** The words left are counted and never named, since the secret is one of them. */
export async function assist(viewer: Viewer | null, gameId: string, afterTurns?: number, marks: Marks = {}) {
  const { lexicon, position, clues } = await requireAssistable(viewer, gameId, afterTurns);
  const [reasoning, next] = await Promise.all([
    reasonAbout(lexicon, position, { nameWords: false, clues }),
    runtime().solver.nextSteps(lexicon, position, marks),
  ]);
  return { ...reasoning, ...next, steps: clues.length > 0 ? reasoning.proofs : next.steps };
}

/** The smart computer's guess among words that people know. When that may well be the secret, only its start is told. */
export async function hint(viewer: Viewer | null, gameId: string) {
  const { lexicon, position } = await requireAssistable(viewer, gameId);
  const known = secretsOnly(lexicon);
  const { solver } = runtime();
  // A person may have hidden a word that only the whole list holds.
  const word = await solver.guess((await solver.wordsLeft(known, position)).count > 0 ? known : lexicon, {
    ...position,
    strategy: "smart",
    seed: randomInt(2 ** 32),
  });
  if (word === null) throw new Problem("no-word-fits");
  const whole = !(await solver.wordsLeft(lexicon, position)).few.includes(word);
  const tiles = lettering(lexicon.spelling).tilesOf(word);
  return { whole, letters: whole ? word : tiles.slice(0, Math.floor(tiles.length / 2)).join("") };
}

export async function diagnoseGame(viewer: Viewer | null, gameId: string, text: string) {
  const game = await requireOwnGame(viewer, gameId);
  const { state } = game;
  if (state.mode !== "computer-guesses" || statusOf(state) !== "stumped") {
    throw new Problem("not-stumped");
  }
  const lexicon = await lexiconFor(game);
  const word = requireAccepted(checkShape(text, lexicon));
  return { word, ...diagnose(lexicon, state, word) };
}
