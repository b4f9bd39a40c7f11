import type { Game } from "@jotto/database";
import {
  DIFFICULTIES,
  newPlayerGame,
  PUZZLE_TRIES,
  replyTo,
  type Difficulty,
  type PuzzleRequest,
  type Rules,
} from "@jotto/engine";
import { languageOf, type Language } from "@jotto/words/languages";
import type { Viewer } from "@/server/accounts/sessions";
import { isOwnAndOver, type Kind } from "@/server/games/kind";
import { findGames, insertGame } from "@/server/games/store";
import { builtInLexicon, builtInSource } from "@/server/games/words";
import { rulesFor } from "@/shared/choice";
import { newId, newSeed } from "@/server/platform/ids";
import { db, runtime } from "@/server/platform/runtime";
import { commit } from "@/server/platform/transactions";
import { puzzleRatingOf, recordPuzzle } from "./rating";

const PUZZLES_WITHOUT_REPEAT = 100;
const PUZZLES_PER_SHEET = 6;

const rulesIn = (language?: Language) => rulesFor({ language }, PUZZLE_TRIES);

async function requirePuzzle(rules: Rules, request: PuzzleRequest) {
  const puzzle = await runtime().solver.puzzle(await builtInLexicon(rules), request);
  if (!puzzle) throw new Error("The built-in words gave no puzzle");
  return puzzle;
}

/** With no level, it is near the player's rating. */
export async function startPuzzle(player: Viewer, asked?: Difficulty, language?: Language) {
  const rules = rulesIn(language);
  const where = { playerId: player.id, kind: "puzzle" } as const;
  const recent = await findGames({ where, orderBy: { startedAt: "desc" }, take: PUZZLES_WITHOUT_REPEAT });
  const except = recent.flatMap(({ state }) => state.secret ?? []);
  const aim = asked ? { level: asked } : await puzzleRatingOf(player);
  const { secret, clues, level } = await requirePuzzle(rules, { ...aim, except, seed: newSeed() });
  const state = { ...newPlayerGame(rules, secret), clues: clues.map(({ word }) => word) };
  const row = { id: newId(), ...where, level, ...(await builtInSource(rules)) };
  return commit({ player: player.id }, (tx) => insertGame(tx, row, state));
}

/** For each level, how many the viewer has solved without help, and those that they have left open. */
export async function puzzleProgress(viewer: Viewer | null) {
  const games = await db().$queryRaw<
    (Pick<Game, "id" | "level" | "status" | "helped"> & { language: string | null })[]
  >`
    SELECT id, level, status, helped, state->'rules'->>'language' AS language FROM "Game"
    WHERE "playerId" = ${viewer?.id ?? ""} AND kind = 'puzzle' AND NOT offline AND status IN ('solved', 'playing')
    ORDER BY "movedAt" DESC`;
  return DIFFICULTIES.map((level) => {
    const own = games.filter((game) => game.level === level);
    return {
      level,
      unaided: own.filter(({ status, helped }) => status === "solved" && !helped).length,
      open: own
        .filter(({ status }) => status === "playing")
        .map(({ id, language }) => ({ id, language: languageOf(language) })),
    };
  });
}

/** Puzzles to print, with their answers. The same number gives the same sheet while the words stay the same. */
export async function puzzleSheet(level: Difficulty, number: number, language?: Language) {
  const rules = rulesIn(language);
  const puzzles: Awaited<ReturnType<typeof requirePuzzle>>[] = [];
  while (puzzles.length < PUZZLES_PER_SHEET) {
    const except = puzzles.map(({ secret }) => secret);
    puzzles.push(
      await requirePuzzle(rules, { level, except, seed: number * PUZZLES_PER_SHEET + puzzles.length }),
    );
  }
  // On paper nobody can say "right letters, wrong word".
  const { words, familiarCount } = await builtInLexicon(rules);
  const isAnagram = (word: string, secret: string) =>
    word !== secret && replyTo(word, secret, rules).jots === rules.length;
  return puzzles.map(({ secret, clues }) => ({
    secret,
    clues,
    anagrams: words.slice(0, familiarCount).filter((word) => isAnagram(word, secret)),
  }));
}

export const puzzleKind: Kind = {
  showsSecret: isOwnAndOver,
  coached: true,
  inStatistics: false,
  onEnd: recordPuzzle,
};
