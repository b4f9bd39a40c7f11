import { accept, correctReply, giveReply, makeGuess, refuse, resign, scoreGuess } from "@jotto/engine";
import type { Game, GuessMove, Lexicon, ReplyMove, Result } from "@jotto/engine";
import type { Viewer } from "../accounts/sessions";
import { withComputerMove } from "./computer";
import { requireCurrentGame } from "./ranked";
import { recall } from "./recent";
import { requireAccepted } from "./refusals";
import { lexiconFor, saveGame } from "./store";
import { present } from "./view";

type Move = (game: Game, lexicon: Lexicon) => Result<Game>;

const WRONG_MODE = refuse({ code: "wrong-mode" });

/** The one path of every move: load, ask the engine, write if nobody else has, show. */
async function play(viewer: Viewer | null, gameId: string, move: Move) {
  for (let recalled = recall(viewer, gameId); ; recalled = null) {
    const game = recalled ?? (await requireCurrentGame(viewer, gameId));
    const lexicon = await lexiconFor(game);
    const result = move(game.state, lexicon);
    // With nothing to write, nothing would show that a recalled game is stale.
    if (recalled && (!result.ok || result.value === game.state)) continue;

    const next = requireAccepted(result);
    const saved = next === game.state ? game : await saveGame(game, await withComputerMove(next, lexicon));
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
