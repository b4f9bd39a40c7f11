export * from "./rules";

export { candidateCounts, candidates, type Position } from "./solver/candidates";
export { EFFORTS, type Effort } from "./solver/effort";
export { guessAtLevel, LEVELS, type Level, type LevelRequest } from "./solver/levels";
export { playOut } from "./solver/play-out";
export { chooseGuess, STRATEGIES, type GuessRequest, type Strategy } from "./solver/strategy";

export {
  correctReply,
  giveReply,
  guessRequest,
  newComputerGame,
  scoreGuess,
  takeGuess,
} from "./game/computer-game";
export type { ComputerGame, ReplyMove } from "./game/computer-game";
export { duelGuess, finishedHalf, newDuel, otherSeat, outcomeFor, resignDuel, seatToMove } from "./game/duel";
export type { Duel, Outcome, Side, Side as Seat } from "./game/duel";
export { cluesOf, MODES, resign, statusOf, turnsOf, type Game, type Mode } from "./game/game";
export { JottoModel, type GameSetup, type JottoView, type ModelResponse } from "./game/model";
export { makeGuess, newPlayerGame, STATUSES, stop } from "./game/player-game";
export type { GuessMove, PlayerGame, Status } from "./game/player-game";
export { viewOf, type GameView } from "./game/view";

export { makePuzzle, PUZZLE_TRIES, type Puzzle, type PuzzleRequest } from "./analysis/puzzle";
export { compareWithComputer, type ComparisonRequest } from "./analysis/review-comparison";

export { analyse, type Analysis } from "./wording/analysis";
export { deduce, explainPuzzle, type Deductions } from "./wording/deductions";
export { diagnose, type Diagnosis } from "./wording/diagnosis";
export { reviewGame, type Review } from "./wording/review";
