// How the kinds of game differ on the screen. Shared code asks this table, and never names a kind.
import type { Api } from "../api/trpc";
import type { GameSummary } from "./game";

interface Kind {
  /** Without one, a game is called by its mode. */
  readonly title?: (game: GameSummary) => string;
  /** Said first beneath the title. */
  readonly banner?: string;
  /** Said in place of the difficulty, where nobody chose that. */
  readonly level?: string;
  readonly costOfGivingUp?: string;
  /** Where a list of games leads, if not to the game or its review. */
  readonly page?: (game: GameSummary) => string;
  /** What its ending offers: a page to visit, or another game to start. */
  readonly results?: { readonly label: string; readonly page: (game: GameSummary) => string };
  readonly next?: {
    readonly label: string;
    readonly start: (api: Api, game: GameSummary) => Promise<{ id: string }>;
  };
}

const duelPage = ({ linkId }: GameSummary) => `/duel/${linkId}`;

export const KINDS: Record<GameSummary["kind"], Kind> = {
  casual: {},
  ranked: {
    banner: "Ranked",
    costOfGivingUp: "It counts as a loss on the leaderboard.",
    results: { label: "Leaderboard", page: ({ difficulty }) => `/leaderboard?difficulty=${difficulty}` },
  },
  daily: {
    title: ({ dailyNumber }) => `Daily word #${dailyNumber}`,
    level: "One try",
    results: { label: "See how others did", page: ({ dailyNumber }) => `/daily?number=${dailyNumber}` },
  },
  challenge: {
    title: () => "Challenge",
    results: { label: "See how others did", page: ({ linkId }) => `/challenge/${linkId}` },
  },
  class: {
    title: () => "Class list",
    next: {
      label: "Next word",
      start: (api, { linkId, alias }) => api.class.start.mutate({ shareId: linkId ?? "", name: alias ?? "" }),
    },
  },
  duel: {
    title: () => "Duel",
    level: "Your side",
    page: duelPage,
    results: { label: "See the duel", page: duelPage },
  },
};
