// Glicko-2, with each duel or puzzle as a rating period of its own.
import rate from "glicko2-lite";

interface Figures {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

export const NEWCOMER: Figures = { rating: 1500, deviation: 350, volatility: 0.06 };

/** `score` is 1 for a win, and 0 for a loss. */
export function afterResult(own: Figures, rival: Omit<Figures, "volatility">, score: number): Figures {
  const next = rate(own.rating, own.deviation, own.volatility, [[rival.rating, rival.deviation, score]]);
  return { rating: next.rating, deviation: next.rd, volatility: next.vol };
}
