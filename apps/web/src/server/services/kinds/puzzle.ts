import { randomInt } from "node:crypto";
import {
  DIFFICULTIES,
  newPlayerGame,
  PUZZLE_TRIES,
  replyTo,
  type Difficulty,
  type PuzzleRequest,
} from "@jotto/engine";
import { newId } from "@/server/platform/ids";
import { db, runtime } from "@/server/platform/runtime";
import { withLocks } from "@/server/platform/transactions";
import type { Viewer } from "../accounts/sessions";
import { findGames, insertGame } from "../games/store";
import { present } from "../games/view";
import { englishSource, rulesFor } from "../games/words";

const RULES = rulesFor({}, PUZZLE_TRIES);
const WITHOUT_REPEAT = 100;
const ON_A_SHEET = 6;

async function make(request: PuzzleRequest) {
  const lexicon = await runtime().dictionaries.lexicon(englishSource(), RULES);
  const puzzle = await runtime().solver.puzzle(lexicon, request);
  if (!puzzle) throw new Error("The built-in words gave no puzzle");
  return puzzle;
}

export async function startPuzzle(player: Viewer, level: Difficulty) {
  const where = { playerId: player.id, kind: "puzzle" } as const;
  const recent = await findGames({ where, orderBy: { startedAt: "desc" }, take: WITHOUT_REPEAT });
  const except = recent.flatMap(({ state }) => state.secret ?? []);
  const { secret, clues } = await make({ level, except, seed: randomInt(2 ** 32) });
  const state = { ...newPlayerGame(RULES, secret), clues: clues.map(({ word }) => word) };
  const row = { id: newId(), ...where, level, ...englishSource() };
  return present(await withLocks({ player: player.id }, (tx) => insertGame(tx, row, state)));
}

/** For each level, how many the viewer has solved without help, and one that they have left open. */
export async function puzzleProgress(viewer: Viewer | null) {
  const games = await db().game.findMany({
    where: { playerId: viewer?.id ?? "", kind: "puzzle", status: { in: ["solved", "playing"] } },
    select: { id: true, level: true, status: true, helped: true },
    orderBy: { movedAt: "desc" },
  });
  return DIFFICULTIES.map((level) => {
    const own = games.filter((game) => game.level === level);
    return {
      level,
      unaided: own.filter(({ status, helped }) => status === "solved" && !helped).length,
      openId: own.find(({ status }) => status === "playing")?.id ?? null,
    };
  });
}

/** Puzzles to print, with their answers. The same number gives the same sheet while the words stay the same. */
export async function puzzleSheet(level: Difficulty, number: number) {
  const puzzles: Awaited<ReturnType<typeof make>>[] = [];
  while (puzzles.length < ON_A_SHEET) {
    const except = puzzles.map(({ secret }) => secret);
    puzzles.push(await make({ level, except, seed: number * ON_A_SHEET + puzzles.length }));
  }
  // On paper nobody can say "right letters, wrong word".
  const { words, familiarCount } = await runtime().dictionaries.lexicon(englishSource(), RULES);
  const isAnagram = (word: string, secret: string) =>
    word !== secret && replyTo(word, secret, RULES).jots === RULES.length;
  return puzzles.map((puzzle) => ({
    ...puzzle,
    anagrams: words.slice(0, familiarCount).filter((word) => isAnagram(word, puzzle.secret)),
  }));
}
