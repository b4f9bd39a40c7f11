// A game that lives on this device: how one is made, moved in and shown.
import {
  coachFrom,
  compareWithComputer,
  guessAtLevel,
  judgeStump,
  prepareSearch,
  secretsOnly,
  statusOf,
  stumpGoalIn,
  viewOf,
  type Game,
} from "@jotto/engine";
import { huntToMove } from "@jotto/engine/table";
import type { Translator } from "@jotto/messages";
import { reasonAbout } from "@/shared/assists";
import { DEVICE_PREFIX, type DeviceGame } from "@/shared/device-game";
import { ALONE, summaryOf, wordsViewOf } from "@/shared/game-view";
import { withComputerMove, type Move } from "@/shared/moves";
import { Problem, refused, requireAccepted } from "@/shared/problem";
import { coachOn, countLeft, parSeedOf, type Solver } from "@/shared/solver";
import { lexiconFor } from "./words";

/** This is a worker already, so it does the work itself. */
export const solver: Solver = {
  guess: guessAtLevel,
  wordsLeft: countLeft,
  coach: coachOn,
  nextSteps: (lexicon, position, marks) => coachFrom(marks, position, lexicon),
};

export const randomSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

// Plain HTTP has no crypto.randomUUID.
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return DEVICE_PREFIX + Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function newGame(state: Game, choice: DeviceGame["choice"], id = newId()): DeviceGame {
  const now = new Date().toISOString();
  return { id, state, choice, revision: 0, marks: {}, startedAt: now, movedAt: now };
}

export async function suspectsFor({ state }: DeviceGame) {
  const lexicon = await lexiconFor(state.rules);
  return state.mode === "player-guesses" ? secretsOnly(lexicon) : lexicon;
}

/** `table` holds every game of its round, where several people share the device. */
export async function play(game: DeviceGame, move: Move, table: readonly DeviceGame[]): Promise<DeviceGame> {
  const lexicon = await lexiconFor(game.state.rules);
  const next = requireAccepted(move(game.state, lexicon));
  if (next === game.state) return game;
  const toMove = table[huntToMove(table.map(({ state }) => viewOf(state))) ?? -1];
  if (game.table && toMove?.id !== game.id) throw refused({ code: "not-your-turn" });
  const state = await withComputerMove(solver, next, lexicon);
  return { ...game, state, revision: game.revision + 1, movedAt: new Date().toISOString() };
}

export async function comparisonOf(game: DeviceGame) {
  const { secret, rules } = viewOf(game.state);
  if (secret === null) return null;
  const seed = parSeedOf(game.id.slice(DEVICE_PREFIX.length));
  return compareWithComputer(await suspectsFor(game), { rules, secret, seed });
}

export function requireFinished(game: DeviceGame): DeviceGame {
  if (statusOf(game.state) === "playing") throw new Problem("game-not-over");
  return game;
}

/** The game without its words, as a list of games shows it. */
export async function summarise(game: DeviceGame) {
  const { state, choice } = game;
  const verdict = state.mode === "computer-guesses" ? judgeStump(state, await lexiconFor(state.rules)) : null;
  const level = "clues" in state && choice.mode === "player-guesses" ? choice.difficulty : null;
  const record = {
    ...game,
    kind: level ? ("puzzle" as const) : ("casual" as const),
    level,
    listName: null,
    offline: true,
    startedAt: new Date(game.startedAt),
  };
  return summaryOf(record, viewOf(state).secret, { ...ALONE, outcome: verdict?.outcome ?? null });
}

/** The same view as the server gives. The word's `meaning` is null, since definitions are too large to store. */
export async function present(t: Translator, game: DeviceGame) {
  const { state, choice, marks } = game;
  const summary = await summarise(game);
  const lexicon = await lexiconFor(state.rules);
  const verdict = state.mode === "computer-guesses" ? judgeStump(state, lexicon) : null;
  // Warms the solver once this answer has gone, while the player counts letters.
  if (summary.strategy === "smart") setTimeout(() => prepareSearch(lexicon, state.rules));
  return {
    ...summary,
    ...wordsViewOf(lexicon),
    marks,
    shareId: null,
    meaning: null,
    wordClue: null,
    stars: null,
    par: null,
    coached: !game.table,
    again: summary.kind === "puzzle" ? null : choice,
    reasoning: verdict && (await reasonAbout(t, solver, { lexicon, position: summary })),
    stump: verdict && { goal: stumpGoalIn(summary.rules.language), excluded: verdict.excluded },
  };
}
