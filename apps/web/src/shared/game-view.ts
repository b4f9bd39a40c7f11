// How a game looks to its player. It needs no database, so a browser can show a game of its own in the same way.
import {
  cluesOf,
  DIFFICULTIES,
  GUESS_LIMITS,
  viewOf,
  type Game,
  type Lexicon,
  type Outcome,
} from "@jotto/engine";

/** What is kept of any game. */
export interface GameRecord<Kind> {
  readonly id: string;
  readonly kind: Kind;
  readonly state: Game;
  readonly revision: number;
  /** A puzzle's. */
  readonly level: string | null;
  readonly listName: string | null;
  readonly startedAt: Date;
  /** It is played, or was, on a device and not on the server. */
  readonly offline: boolean;
}

/** Where it is played, and what has come of that. */
export interface Company {
  readonly dailyNumber: number | null;
  readonly matchId: string | null;
  /** The class that it is played in, or that its race was started for. */
  readonly classId: string | null;
  readonly alias: string | null;
  readonly outcome: Outcome | null;
  readonly ending: string | null;
  /** Which round it is, while its race is the latest in its room. */
  readonly round: { number: number; of: number } | null;
  /** When its round ends. */
  readonly endsAt: string | null;
}

export const ALONE: Company = {
  dailyNumber: null,
  matchId: null,
  classId: null,
  alias: null,
  outcome: null,
  ending: null,
  round: null,
  endsAt: null,
};

/** A game without its words. `secret` is the word if its player may see that, and else null. */
export function summaryOf<Kind>(game: GameRecord<Kind>, secret: string | null, company: Company) {
  const { id, kind, state, revision, level, listName, startedAt, offline } = game;
  const view = viewOf(state);
  return {
    ...view,
    ...company,
    secret,
    id,
    kind,
    revision,
    difficulty:
      DIFFICULTIES.find((one) => one === level || GUESS_LIMITS[one] === view.rules.guessLimit) ?? null,
    clues: cluesOf(state),
    listName,
    offline,
    startedAt: startedAt.toISOString(),
  };
}

/** What the board needs of a game's words. */
export function wordsViewOf({ alphabet, spelling, bank, words }: Lexicon, hiddenWhileTyping = false) {
  return {
    alphabet: [...alphabet],
    spelling,
    bank: bank
      ? { words: words.toSorted(new Intl.Collator(spelling.locale).compare), hiddenWhileTyping }
      : null,
  };
}
