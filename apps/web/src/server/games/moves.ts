import {
  accept,
  correctReply,
  giveReply,
  guessRequest,
  makeGuess,
  refuse,
  resign,
  scoreGuess,
  takeGuess,
  type Game,
  type GuessMove,
  type Lexicon,
  type ReplyMove,
  type Result,
} from "@jotto/engine";
import type { Viewer } from "@/server/accounts/sessions";
import { Problem } from "@/server/failures/problem";
import { db, runtime } from "@/server/platform/runtime";
import { noteMisspelling } from "./misspellings";
import { lexiconFor, requireOwnGame, saveMove, type Mark } from "./store";
import { present } from "./view";
import { wordClueOf } from "./word-clue";
import { requireAccepted } from "./words";

type Move = (game: Game, lexicon: Lexicon) => Result<Game>;

const WRONG_MODE = refuse({ code: "wrong-mode" });

/** Lets the computer guess, if it is its move. Nothing is stored until it has, so a busy solver leaves no game stuck. */
export async function withComputerMove(game: Game, lexicon: Lexicon): Promise<Game> {
  if (game.mode !== "computer-guesses") return game;
  const request = guessRequest(game);
  return request ? takeGuess(game, await runtime().solver.guess(lexicon, request)) : game;
}

/** The one path of every move: load, ask the engine, write if nobody else has, show. */
async function play(viewer: Viewer | null, gameId: string, move: Move) {
  for (;;) {
    const game = await requireOwnGame(viewer, gameId);
    const lexicon = await lexiconFor(game);
    const result = move(game.state, lexicon);
    if (!result.ok && (result.refusal.code === "not-a-word" || result.refusal.code === "wrong-length"))
      await noteMisspelling(game, result.refusal.word, lexicon);
    const next = requireAccepted(result);
    const saved = next === game.state ? game : await saveMove(game, await withComputerMove(next, lexicon));
    if (saved) return present(saved);
    // Another request wrote first. Against its result, this move is a repeat or a conflict.
  }
}

export const guess = (viewer: Viewer | null, gameId: string, move: GuessMove) =>
  play(viewer, gameId, (game, lexicon) =>
    game.mode === "player-guesses" ? makeGuess(game, move, lexicon) : WRONG_MODE,
  );

export const reply = (viewer: Viewer | null, gameId: string, move: ReplyMove) =>
  play(viewer, gameId, (game) => (game.mode === "computer-guesses" ? giveReply(game, move) : WRONG_MODE));

export const correct = (viewer: Viewer | null, gameId: string, move: ReplyMove) =>
  play(viewer, gameId, (game) => (game.mode === "computer-guesses" ? correctReply(game, move) : WRONG_MODE));

export const score = (viewer: Viewer | null, gameId: string, turn: number) =>
  play(viewer, gameId, (game) => (game.mode === "computer-guesses" ? scoreGuess(game, turn) : WRONG_MODE));

export const giveUp = (viewer: Viewer | null, gameId: string) =>
  play(viewer, gameId, (game) => accept(resign(game)));

export async function askForClue(viewer: Viewer | null, gameId: string) {
  const game = await requireOwnGame(viewer, gameId);
  if ((await wordClueOf(game))?.when !== "on-request") throw new Problem("no-clue");
  await db().game.updateMany({ where: { id: game.id, status: "playing" }, data: { helped: true } });
  return present(await requireOwnGame(viewer, gameId));
}

/** Null rubs a mark out. */
export type MarkChanges = Record<string, Mark | null>;

/** Marks merge in SQL, so two tabs keep each other's. */
export async function markLetters(viewer: Viewer | null, gameId: string, marks: MarkChanges): Promise<void> {
  const game = await requireOwnGame(viewer, gameId);
  const { alphabet } = await lexiconFor(game);
  const stranger = Object.keys(marks).find((letter) => !alphabet.includes(letter));
  if (stranger !== undefined) throw new Problem("not-a-letter", { letter: stranger });
  await db().$executeRaw`
    UPDATE "Game" SET marks = jsonb_strip_nulls(marks || ${JSON.stringify(marks)}::text::jsonb) WHERE id = ${game.id}`;
}
