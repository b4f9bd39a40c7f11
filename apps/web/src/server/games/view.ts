import { judgeStump, starGoalsOf, stumpGoalIn, turnsOf, viewOf, type Game } from "@jotto/engine";
import type { Translator } from "@jotto/messages";
import { describeFindings } from "@jotto/messages/reasoning";
import { languageOf } from "@jotto/words/languages";
import { meaningOf } from "@jotto/words/meanings";
import type { Viewer } from "@/server/accounts/sessions";
import { runtime } from "@/server/platform/runtime";
import { isLostRow } from "@/server/platform/transactions";
import { wordsLeftIn, type Reasoning } from "@/shared/assists";
import { ALONE, summaryOf, wordsViewOf, type Company } from "@/shared/game-view";
import { Problem } from "@/shared/problem";
import { kindOf, maySeeSecret, placeOf } from "./kind";
import { nullIfBusy, parOf } from "./par";
import { settingsIn } from "./settings";
import { findGames, lexiconFor, listedGamesOf, requireOwnGame, type StoredGame } from "./store";
import { settingsOfGame, wordClueOf } from "./word-clue";
import { masked } from "./words";

const MOST_LISTED = 20;

/** A game's secret as this viewer is shown it, or null. */
export function secretShownTo(viewerId: string | null | undefined, game: StoredGame): string | null {
  const { state, status } = game;
  const { secret } = viewOf(state);
  if (secret === null || !maySeeSecret(viewerId, placeOf(game))) return null;
  return kindOf(game).isPickedByPerson && status !== "solved" ? masked(secret, state.rules) : secret;
}

/** Meanings are English. In a list or another language, the same letters may mean something else. */
export function meaningShownTo(viewerId: string | null | undefined, game: StoredGame): string | null {
  const secret = secretShownTo(viewerId, game);
  return secret !== null && game.listName === null && !game.state.rules.language ? meaningOf(secret) : null;
}

/** A game's turns as other people are shown them. */
export const turnsForOthers = (state: Game) =>
  turnsOf(state).map((turn) => ({ ...turn, word: masked(turn.word, state.rules) }));

/** Null unless the computer is guessing. */
export async function stumpVerdictOf(game: StoredGame, state = game.state) {
  if (state.mode !== "computer-guesses") return null;
  return judgeStump(state, game.listName === null ? await lexiconFor(game) : null);
}

function companyOf({ seat, assignment, round, stumpOutcome }: StoredGame): Company {
  if (!seat) return { ...ALONE, classId: assignment?.classId ?? null, outcome: stumpOutcome };
  const { match, name, outcome } = seat;
  const { rounds = 1 } = settingsIn(match);
  const number = round === null ? 0 : round - (match.lastRound - rounds);
  return {
    dailyNumber: match.number,
    matchId: match.id,
    classId: match.classId,
    alias: name,
    outcome,
    ending: match.ending,
    round: number > 0 ? { number, of: rounds } : null,
    endsAt: round === match.round ? (match.deadline?.toISOString() ?? null) : null,
  };
}

/** What the player may see of a game, without its words. Every response about a game starts here. */
export const summarise = (game: StoredGame) =>
  summaryOf(game, secretShownTo(game.playerId, game), companyOf(game));

/** How to start the same kind of game, unless its list is gone. The API calls a list's id `dictionaryId`. */
function choiceOf({ choice, listName, listId }: StoredGame) {
  if (!choice || (listName !== null && listId === null)) return null;
  return {
    ...choice,
    language: choice.language ? languageOf(choice.language) : undefined,
    dictionaryId: listId ?? undefined,
  };
}

const NO_FINDINGS = { proofs: [], leads: [], letters: {} };

/** For `catch`: a game that is deleted while it is being shown takes its words with it. */
function throwAsNoSuchGame(error: unknown): never {
  throw isLostRow(error) ? new Problem("no-such-game") : error;
}

/** The summary, and all that the board needs to play on. It is in no language: `withFindings` adds the computer's proofs. */
export async function present(game: StoredGame) {
  const summary = summarise(game);
  const lexicon = await lexiconFor(game).catch(throwAsNoSuchGame);
  const reasoning: Reasoning | null =
    summary.mode === "computer-guesses"
      ? { ...NO_FINDINGS, ...(await wordsLeftIn(runtime().solver, { lexicon, position: summary })) }
      : null;
  const verdict = await stumpVerdictOf(game);
  const { coached = false, starred, aliasOf } = kindOf(game);
  return {
    ...summary,
    ...wordsViewOf(lexicon, settingsOfGame(game).hideBank),
    alias: (await aliasOf?.(game)) ?? summary.alias,
    marks: game.marks,
    shareId: game.shareId,
    meaning: meaningShownTo(game.playerId, game),
    coached,
    wordClue: await wordClueOf(game).catch(throwAsNoSuchGame),
    /** The most guesses that earn three stars and two, and how many this game has earned. */
    stars: starred ? { ...starGoalsOf(lexicon, game.state.rules), earned: game.stars } : null,
    again: choiceOf(game),
    reasoning,
    stump: verdict && { goal: stumpGoalIn(summary.rules.language), excluded: verdict.excluded },
    /** Filled in by `getGame` alone: par takes a search, which a move must not wait for. */
    par: null as number | null,
  };
}

type View = Awaited<ReturnType<typeof present>>;

/** Adds what the replies prove, in the reader's language, to a game in which the computer is guessing. */
export async function withFindings(t: Translator, view: View): Promise<View> {
  if (!view.reasoning) return view;
  const findings = await runtime().solver.coach(view, view, []);
  return { ...view, reasoning: { ...view.reasoning, ...describeFindings(t, view.spelling, findings) } };
}

export async function getGame(viewer: Viewer | null, gameId: string) {
  const game = await requireOwnGame(viewer, gameId);
  const view = await present(game);
  return { ...view, par: await parOf(game, view.secret).catch(nullIfBusy) };
}

export async function gamesInProgress(viewer: Viewer | null) {
  if (!viewer) return [];
  const where = { ...listedGamesOf(viewer.id), status: "playing" };
  return (await findGames({ where, orderBy: { movedAt: "desc" }, take: MOST_LISTED })).map(summarise);
}
