export const EFFORTS = ["live", "max"] as const;
export type Effort = (typeof EFFORTS)[number];

/** One round of search. */
interface Pass {
  /** How many guesses for this turn it prices. */
  readonly now: number;
  /** How many it follows on each later turn. */
  readonly later: number;
}

export interface Limits {
  /** The work that one move's search may do, for this share of the lexicon's words. */
  readonly work: (share: number) => number;
  /** With more candidates than this, the ranking alone decides. */
  readonly mostCandidates: number;
  /** How many of the best guesses for this turn are also considered for later ones. */
  readonly probes: number;
  /** Run in order until the work runs out. */
  readonly passes: readonly Pass[];
  /** The first guess is any of this many. With 1, it is searched like any other. */
  readonly openers: number;
}

export const LIMITS: Record<Effort, Limits> = {
  live: {
    work: () => 15e6,
    mostCandidates: 400,
    probes: 600,
    passes: [
      { now: 16, later: 1 },
      { now: 8, later: 2 },
      { now: 4, later: 4 },
    ],
    openers: 20,
  },
  max: {
    work: (share) => 6e9 * share + 1e7,
    mostCandidates: Infinity,
    probes: 3000,
    passes: [
      { now: 24, later: 1 },
      { now: 12, later: 2 },
      { now: 8, later: 3 },
      { now: 6, later: 5 },
      { now: 6, later: 8 },
    ],
    openers: 1,
  },
};

/** An opening book searches every position, however many words are left, and gives more work to a larger one. */
export const BOOK_LIMITS: Limits = {
  ...LIMITS.live,
  work: (share) => 15e6 + 5e8 * share,
  mostCandidates: Infinity,
};
