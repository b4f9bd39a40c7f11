export interface Ended {
  readonly status: string;
  readonly guesses: number;
}

export const isSolved = ({ status }: Ended): boolean => status === "solved";

/** The mean counts solved games alone. */
export function totalsOf(games: readonly Ended[]) {
  const solved = games.filter(isSolved);
  const total = solved.reduce((sum, { guesses }) => sum + guesses, 0);
  return {
    games: games.length,
    solved: solved.length,
    meanGuesses: solved.length > 0 ? total / solved.length : null,
  };
}
