import type { Match } from "@jotto/database";
import type { Variant } from "@/shared/choice";

/** What a host or a teacher chose. Each kind uses those that it has. */
export type PlaySettings = {
  /** The time for each round, or on each seat's clock. */
  readonly seconds?: number;
  readonly rounds?: number;
  readonly variant?: Variant;
  /** With a list, any English word is accepted as a guess. */
  readonly englishGuesses?: boolean;
  /** A word bank is out of sight while a guess is being typed. */
  readonly hideBank?: boolean;
  /** When a listed word's clue is shown. A number is after that many guesses. */
  readonly clues?: "never" | "on-request" | number;
  readonly rated?: boolean;
  /** Outlives the list. */
  readonly listName?: string;
};

/** The one place where the settings of a match or an assignment get their type. */
export const settingsIn = (row: Pick<Match, "settings"> | null | undefined) =>
  (row?.settings ?? {}) as PlaySettings;
