export * from "./rules";

export { bookGuess, fingerprintOf, withBook, type OpeningBook } from "./solver/book";
export { candidateCounts, candidates, type Position } from "./solver/candidates";
export { EFFORTS, type Effort } from "./solver/effort";
export { guessAtLevel, LEVELS, type Level, type LevelRequest } from "./solver/levels";
export { playOut } from "./solver/play-out";
export { prepareSearch } from "./solver/smart";
export { chooseGuess, STRATEGIES, type Strategy } from "./solver/strategy";
export { writeOpenings } from "./solver/write-book";

export {
  correctReply,
  giveReply,
  guessRequest,
  newComputerGame,
  scoreGuess,
  takeGuess,
} from "./game/computer-game";
export type { ReplyMove } from "./game/computer-game";
export { otherSide, outcomeFor, SIDES, sideToMove } from "./game/duel";
export type { Outcome, Side } from "./game/duel";
export { cluesOf, MODES, resign, statusOf, turnsOf, type Game, type Mode } from "./game/game";
export { JottoModel, type GameSetup, type JottoView } from "./game/model";
export { makeGuess, newPlayerGame, STATUSES, stop } from "./game/player-game";
export type { GuessMove, PlayerGame, Status } from "./game/player-game";
export { starGoalsOf, starsFor } from "./game/stars";
export { briefOf, fitsBrief, judgeStump, type Brief } from "./game/stump";
export { viewOf, type GameView } from "./game/view";

export { analyse } from "./analysis/analyse";
export { readCopy, type Copy, type Facts, type Row } from "./analysis/clues";
export type { Mark as ProvedMark } from "./analysis/deductions";
export { findFault, type Fault } from "./analysis/diagnosis";
export { makeExercises, type Exercise, type ExerciseRequest } from "./analysis/exercises";
export type { Lead } from "./analysis/leads";
export { LESSONS, type Lesson } from "./analysis/lessons";
export { ratePuzzle } from "./analysis/puzzle-rating";
export type { Slip } from "./analysis/slips";
export { makePuzzle, PUZZLE_TRIES, type PuzzleRequest } from "./analysis/puzzle";
export { compareWithComputer, type ComparisonRequest } from "./analysis/review-comparison";
export { coachFrom, deduce, explainPuzzle, type Letters, type Proof } from "./analysis/proofs";
export type { Claim } from "./analysis/prover";
export type { Inference, Reason } from "./analysis/reasons";
export { reviewGame, type GameReview } from "./analysis/review-game";
export type { Break, Link } from "./analysis/supposition";
