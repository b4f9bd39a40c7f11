// How the kinds of game differ on the screen. Shared code asks this table, and never names a kind.
import type { Translator } from "@jotto/messages";
import { languageOf } from "@jotto/words/languages";
import { lazy, type ComponentType } from "react";
import type { Api } from "@/client/trpc";
import { dailyPathOf } from "./daily-path";
import type { GameSummary } from "./game";

type Wording = (t: Translator) => string;

interface Kind {
  /** Without one, a game is called by its mode. */
  readonly title?: (t: Translator, game: GameSummary) => string;
  /** Said first beneath the title. */
  readonly banner?: Wording;
  /** Its words are English, whatever the player's own are. */
  readonly isAlwaysEnglish?: true;
  /** Said in place of the difficulty, where nobody chose that. */
  readonly level?: Wording;
  /** Said before the player has done anything. */
  readonly opening?: Wording;
  readonly costOfGivingUp?: Wording;
  /** Said before the coach opens, where its help has a price. */
  readonly costOfHelp?: Wording;
  /** Why its word is not shown, to one who has finished without it. */
  readonly withheld?: Wording;
  /** Why it ended early, and shows no word. */
  readonly whyStopped?: Wording;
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
  readonly results?: { readonly label: Wording; readonly page: (game: GameSummary) => string };
  readonly next?: {
    readonly label: Wording;
    readonly start: (api: Api, game: GameSummary) => Promise<{ id: string }>;
  };
}

const dailyPage = ({ dailyNumber, rules }: GameSummary) =>
  dailyPathOf(languageOf(rules.language), dailyNumber);
const challengePage = ({ matchId }: GameSummary) => `/challenge/${matchId}`;
const duelPage = ({ matchId }: GameSummary) => `/duel/${matchId}`;
const racePage = ({ matchId }: GameSummary) => `/race/${matchId}`;

export const KINDS: Record<GameSummary["kind"], Kind> = {
  casual: {},
  ranked: {
    banner: (t) => t("ranked.ranked"),
    isAlwaysEnglish: true,
    costOfGivingUp: (t) => t("ranked.countsAsALoss"),
    Result: lazy(() => import("./ranked-result")),
  },
  daily: {
    title: (t, { dailyNumber }) => t("game.dailyWordNumber", { number: dailyNumber ?? 0 }),
    level: (t) => t("game.oneTry"),
    whyStopped: (t) => t("game.youHadTwoTries"),
    invitation: dailyPage,
    Streak: lazy(() => import("./daily-streak")),
    results: { label: (t) => t("game.seeHowOthersDid"), page: dailyPage },
  },
  challenge: {
    title: (t) => t("game.challenge"),
    whyStopped: (t) => t("game.youHadTwoTries"),
    invitation: challengePage,
    results: { label: (t) => t("game.seeHowOthersDid"), page: challengePage },
  },
  class: {
    title: (t) => t("game.classList"),
    level: () => "",
    next: {
      label: (t) => t("game.nextWord"),
      start: (api, { id, classId }) =>
        api.class.start.mutate({ shareId: classId ?? "", after: id, handOver: true }),
    },
  },
  duel: {
    title: (t) => t("game.duel"),
    level: () => "",
    Opponent: lazy(() => import("./duel-opponent")),
    returnsFromReview: true,
    page: duelPage,
    results: { label: (t) => t("game.backToTheDuel"), page: duelPage },
  },
  puzzle: {
    title: (t) => t("game.puzzle"),
    opening: (t) => t("game.scoresSettleAllFive"),
    costOfGivingUp: (t) => t("game.countsAsAMiss"),
    costOfHelp: (t) => t("game.withHelpCountsAsAMiss"),
    Result: lazy(() => import("./puzzle-result")),
    invitation: () => "/learn",
    next: {
      label: (t) => t("game.nextPuzzle"),
      start: (api, { rules }) => api.puzzle.start.mutate({ language: languageOf(rules.language) }),
    },
  },
  race: {
    title: (t, { round }) =>
      round && round.of > 1 ? t("game.raceRoundOf", { number: round.number, of: round.of }) : t("game.race"),
    returnsFromReview: true,
    level: () => "",
    page: (game) => (game.status === "playing" ? racePage(game) : undefined),
    withheld: (t) => t("game.wordShownWhenRoundEnds"),
    results: { label: (t) => t("game.backToTheRace"), page: racePage },
  },
};

/** Where a game in a list leads. One that no word fits can still be put right. */
export const pageOf = (game: GameSummary) =>
  KINDS[game.kind].page?.(game) ??
  `/${["playing", "stumped"].includes(game.status) ? "play" : "review"}/${game.id}`;
