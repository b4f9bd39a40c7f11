import { accept, GUESS_LIMITS, refuse, STANDARD_RULES, underSpelling } from "../rules";
import type { Difficulty, Lexicon, Result, Rules, Turn } from "../rules";
import { pick, type Random } from "../solver/random";
import { chooseGuess, type Strategy } from "../solver/strategy";
import { giveReply, guessRequest, newComputerGame, takeGuess, type ComputerGame } from "./computer-game";
import { resign, statusOf, type Game } from "./game";
import { makeGuess, newPlayerGame } from "./player-game";
import { viewOf, type GameView } from "./view";

export type GameSetup =
  | { readonly mode: "player-guesses"; readonly difficulty: Difficulty }
  | { readonly mode: "computer-guesses"; readonly strategy: Strategy };

/** The computer's move: its guess, or its count of the player's. `number` starts at 1. */
export type ModelResponse =
  | { readonly kind: "guess"; readonly number: number; readonly word: string }
  | ({ readonly kind: "count"; readonly number: number } & Turn);

export interface JottoView {
  processModelResponse(response: ModelResponse): void;
  /** Called before each of the player's guesses. */
  messageViews(guessesLeft: number): void;
  /** Called once, when the game ends. */
  showModalMessage(ending: GameView): void;
}

/** Holds one game at a time and tells a view what happens. A refused move is returned, and not told. */
export class JottoModel {
  #game: Game | null = null;

  /** The lexicon must hold a secret. */
  constructor(
    private readonly view: JottoView,
    private readonly lexicon: Lexicon,
    private readonly random: Random,
  ) {}

  get playing(): boolean {
    return this.#game !== null && statusOf(this.#game) === "playing";
  }

  newGame(setup: GameSetup): void {
    const { length, repeats, words, secretCount } = this.lexicon;
    const rules: Rules = underSpelling({ ...STANDARD_RULES, length, repeats }, this.lexicon.spelling);
    if (setup.mode === "computer-guesses") {
      const seed = Math.floor(this.random() * 2 ** 32);
      this.#moveComputer(newComputerGame(rules, setup.strategy, seed));
      return;
    }
    const secret = pick(words.slice(0, secretCount), this.random);
    if (secret === null) throw new RangeError("The lexicon holds no word to hide.");
    this.#enter(newPlayerGame({ ...rules, guessLimit: GUESS_LIMITS[setup.difficulty] }, secret));
  }

  /** Takes what the player typed: a word, a count or "correct", as the mode requires. */
  process(input: string): Result<GameView> {
    if (this.#game?.mode !== "computer-guesses") return this.processHumanGuess(input);
    const text = input.trim().toLowerCase();
    if (text === "correct") return this.processHumanCount(text);
    // Number() alone would read an empty line as 0.
    return this.processHumanCount(/^\d+$/.test(text) ? Number(text) : NaN);
  }

  processHumanGuess(word: string): Result<GameView> {
    const game = this.#game;
    if (game === null) return refuse({ code: "game-over" });
    if (game.mode !== "player-guesses") return refuse({ code: "wrong-mode" });
    const next = makeGuess(game, { turn: game.guesses.length, word }, this.lexicon);
    if (!next.ok) return next;

    const { turns } = viewOf(next.value);
    const turn = turns.at(-1);
    if (turn) this.view.processModelResponse({ kind: "count", number: turns.length, ...turn });
    return accept(this.#enter(next.value));
  }

  processHumanCount(reply: number | "correct"): Result<GameView> {
    const game = this.#game;
    if (game === null) return refuse({ code: "game-over" });
    if (game.mode !== "computer-guesses") return refuse({ code: "wrong-mode" });
    const next = giveReply(game, { turn: game.turns.length, reply });
    return next.ok ? accept(this.#moveComputer(next.value)) : next;
  }

  giveUp(): void {
    if (this.#game && this.playing) this.#enter(resign(this.#game));
  }

  #moveComputer(game: ComputerGame): GameView {
    const request = guessRequest(game);
    return this.#enter(request ? takeGuess(game, chooseGuess(this.lexicon, request)) : game);
  }

  #enter(game: Game): GameView {
    this.#game = game;
    const seen = viewOf(game);
    const { status, currentGuess, guessesLeft, turns } = seen;
    if (status !== "playing") this.view.showModalMessage(seen);
    else if (currentGuess !== null)
      this.view.processModelResponse({ kind: "guess", number: turns.length + 1, word: currentGuess });
    else if (guessesLeft !== null) this.view.messageViews(guessesLeft);
    return seen;
  }
}
