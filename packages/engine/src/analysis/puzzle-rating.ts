// A puzzle's rating comes from the steps that solve it, on the scale that players are rated on.
import { lengthOf, type Difficulty, type Turn } from "../rules";
import { solveAt } from "./puzzle-steps";
import type { Inference } from "./reasons";

const BASE = 700;
/** The hardest step counts in full, and each of the others for this share of its points. */
const SHARE_OF_THE_REST = 0.2;
const POINTS = { nought: 200, oneRow: 400, compared: 650, supposed: 800, eachLink: 100 };

function pointsFor({ reason }: Inference): number {
  if (reason.code === "supposed") return POINTS.supposed + POINTS.eachLink * reason.links.length;
  if (reason.code === "compared") return POINTS.compared;
  return reason.code === "accounted-for" && reason.clue.row.jots === 0 ? POINTS.nought : POINTS.oneRow;
}

export function ratePuzzle(clues: readonly Turn[]): number {
  const { steps } = solveAt("hard", clues, lengthOf(clues[0]?.word ?? ""));
  const [hardest = 0, ...rest] = steps.map(pointsFor).sort((a, b) => b - a);
  return Math.round(BASE + hardest + SHARE_OF_THE_REST * rest.reduce((sum, points) => sum + points, 0));
}

/** The level most of whose puzzles are near this rating. */
export const levelNear = (rating: number): Difficulty =>
  rating < 1550 ? "easy" : rating < 1900 ? "medium" : "hard";
