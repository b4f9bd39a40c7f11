import { playerStatus, type PlayerGame } from "./player-game";

/** In the order of their turns. */
export const SIDES = ["first", "second"] as const;
export type Side = (typeof SIDES)[number];
export type Outcome = "won" | "lost" | "drawn";

/** Two ordinary games, played in turn. Each side guesses at the other's word. */
export type Duel = Readonly<Record<Side, PlayerGame>>;

export const otherSide = (side: Side): Side => (side === "first" ? "second" : "first");

const isPlaying = (game: PlayerGame) => playerStatus(game) === "playing";

/** Null once the duel is over. The second side always answers the first's turn, even a winning one. */
export function sideToMove({ first, second }: Duel): Side | null {
  if ([first, second].some((game) => game.resigned || game.stopped)) return null;
  if (second.guesses.length < first.guesses.length) return "second";
  return isPlaying(first) && isPlaying(second) ? "first" : null;
}

export function outcomeFor(duel: Duel, side: Side): Outcome | null {
  if (sideToMove(duel) !== null) return null;
  const standing = (game: PlayerGame) => (game.resigned ? -1 : Number(playerStatus(game) === "solved"));
  const lead = standing(duel[side]) - standing(duel[otherSide(side)]);
  return lead === 0 ? "drawn" : lead > 0 ? "won" : "lost";
}
