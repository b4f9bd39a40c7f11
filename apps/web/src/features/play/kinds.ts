// How the kinds of game differ on the screen. Shared code asks this table, and never names a kind.
import { languageOf } from "@jotto/words/languages";
import { lazy, type ComponentType } from "react";
import type { Api } from "@/client/trpc";
import { dailyPathOf } from "./daily-path";
import type { GameSummary } from "./game";

interface Kind {
  /** Without one, a game is called by its mode. */
  readonly title?: (game: GameSummary) => string;
  /** Said first beneath the title. */
  readonly banner?: string;
  /** Said in place of the difficulty, where nobody chose that. */
  readonly level?: string;
  /** Said before the player has done anything. */
  readonly opening?: string;
  readonly costOfGivingUp?: string;
  /** Said before the coach opens, where its help has a price. */
  readonly costOfHelp?: string;
  /** Why its word is not shown, to one who has finished without it. */
  readonly withheld?: string;
  /** Why it ended early, and shows no word. */
  readonly whyStopped?: string;
  /** Where a list of games leads, if not to the game or its review. */
  readonly page?: (game: GameSummary) => string | undefined;
  /** Where a friend can play the same. */
  readonly invitation?: (game: GameSummary) => string;
  /** A streak of its own, for its ending. It is fetched only then, to keep the page light. */
  readonly Streak?: ComponentType<{ game: GameSummary }>;
  /** What it did to a rank or a rating, likewise. */
  readonly Result?: ComponentType<{ game: GameSummary }>;
  /** Who it was played against, for its review. */
  readonly Opponent?: ComponentType<{ game: GameSummary }>;
  /** Its review leads back to `results`, and not on to a new game. */
  readonly returnsFromReview?: true;
  /** What its ending offers: a page to visit, or another game to start. */
  readonly results?: { readonly label: string; readonly page: (game: GameSummary) => string };
  readonly next?: {
    readonly label: string;
    readonly start: (api: Api, game: GameSummary) => Promise<{ id: string }>;
  };
}

const SECOND_TRY = "You had two tries at this word when you signed in. The other one counts.";

const dailyPage = ({ dailyNumber, rules }: GameSummary) =>
  dailyPathOf(languageOf(rules.language), dailyNumber);
const challengePage = ({ matchId }: GameSummary) => `/challenge/${matchId}`;
const duelPage = ({ matchId }: GameSummary) => `/duel/${matchId}`;
const racePage = ({ matchId }: GameSummary) => `/race/${matchId}`;

export const KINDS: Record<GameSummary["kind"], Kind> = {
  casual: {},
  ranked: {
    banner: "Ranked",
    costOfGivingUp: "It counts as a loss on the leaderboard.",
    Result: lazy(() => import("./ranked-result")),
  },
  daily: {
    title: ({ dailyNumber }) => `Daily word #${dailyNumber}`,
    level: "One try",
    whyStopped: SECOND_TRY,
    invitation: dailyPage,
    Streak: lazy(() => import("./daily-streak")),
    results: { label: "See how others did", page: dailyPage },
  },
  challenge: {
    title: () => "Challenge",
    whyStopped: SECOND_TRY,
    invitation: challengePage,
    results: { label: "See how others did", page: challengePage },
  },
  class: {
    title: () => "Class list",
    level: "",
    next: {
      label: "Next word",
      start: (api, { id, classId }) =>
        api.class.start.mutate({ shareId: classId ?? "", after: id, handOver: true }),
    },
  },
  duel: {
    title: () => "Duel",
    level: "",
    Opponent: lazy(() => import("./duel-opponent")),
    returnsFromReview: true,
    page: duelPage,
    results: { label: "Back to the duel", page: duelPage },
  },
  puzzle: {
    title: () => "Puzzle",
    opening: "These scores settle all five letters. Work them out, and type the word.",
    costOfGivingUp: "It counts as a miss for your rating.",
    costOfHelp: "With its help, this puzzle counts as a miss for your rating.",
    Result: lazy(() => import("./puzzle-result")),
    invitation: () => "/learn",
    next: {
      label: "Next puzzle",
      start: (api, { rules }) => api.puzzle.start.mutate({ language: languageOf(rules.language) }),
    },
  },
  race: {
    title: ({ round }) => (round && round.of > 1 ? `Race, round ${round.number} of ${round.of}` : "Race"),
    returnsFromReview: true,
    level: "",
    page: (game) => (game.status === "playing" ? racePage(game) : undefined),
    withheld: "The word is shown when the round ends.",
    results: { label: "Back to the race", page: racePage },
  },
};

/** Where a game in a list leads. One that no word fits can still be put right. */
export const pageOf = (game: GameSummary) =>
  KINDS[game.kind].page?.(game) ??
  `/${["playing", "stumped"].includes(game.status) ? "play" : "review"}/${game.id}`;
