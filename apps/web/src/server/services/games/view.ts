import { cluesOf, DIFFICULTIES, GUESS_LIMITS, turnsOf, viewOf, type Game } from "@jotto/engine";
import { languageOf } from "@jotto/words/languages";
import { meaningOf } from "@jotto/words/meanings";
import type { Viewer } from "../accounts/sessions";
import { reasonAbout } from "./assists";
import { KINDS, kindsThat, maySeeSecret } from "./kind-table";
import { bankOf, wordClueOf } from "./list-help";
import { firstNameOf, shownNamesIn } from "./pupil-names";
import { findGames, lexiconFor, requireOwnGame, type StoredGame } from "./store";
import { masked } from "./words";

const MOST_LISTED = 20;

export const hidingOf = (game: StoredGame) => ({ kind: game.kind, match: game.seat?.match, game });

/** A game's secret as this viewer is shown it, or null. */
export function secretShownTo(viewerId: string | null | undefined, game: StoredGame): string | null {
  const { kind, state, status } = game;
  const { secret } = viewOf(state);
  if (secret === null || !maySeeSecret(viewerId, hidingOf(game))) return null;
  return KINDS[kind].pickedByPerson && status !== "solved" ? masked(secret, state.rules) : secret;
}

/** Meanings are English. In a list or another language, the same letters may mean something else. */
export function meaningShownTo(viewerId: string | null | undefined, game: StoredGame): string | null {
  const secret = secretShownTo(viewerId, game);
  return secret !== null && game.listName === null && !game.state.rules.language ? meaningOf(secret) : null;
}

/** A game's turns as other people are shown them. */
export const turnsForOthers = (state: Game) =>
  turnsOf(state).map((turn) => ({ ...turn, word: masked(turn.word, state.rules) }));

/** What the player may see of a game, without its words. Every response about a game starts here. */
export function summarise(game: StoredGame) {
  const view = viewOf(game.state);
  const match = game.seat?.match;
  const classId = game.weekId === null ? (match?.classId ?? null) : (match?.id ?? null);
  const name = game.seat?.name ?? null;
  return {
    ...view,
    secret: secretShownTo(game.playerId, game),
    id: game.id,
    kind: game.kind,
    revision: game.revision,
    difficulty:
      DIFFICULTIES.find((level) => level === game.level || GUESS_LIMITS[level] === view.rules.guessLimit) ??
      null,
    clues: cluesOf(game.state),
    listName: game.listName,
    dailyNumber: match?.number ?? null,
    /** The match's id, where its address holds that and not a number. */
    linkId: match?.number === null ? match.id : null,
    /** The class that it is played in, or that its race was started for. */
    classId,
    alias: classId && name ? firstNameOf(name) : name,
    outcome: game.seat?.outcome ?? null,
    ending: match?.ending ?? null,
    endsAt: (game.round === match?.round && match.deadline?.toISOString()) || null,
    startedAt: game.startedAt.toISOString(),
  };
}

/** How to start the same kind of game, unless its list is gone. The API calls a list's id `dictionaryId`. */
function choiceOf({ choice, listName, listId }: StoredGame) {
  if (!choice || (listName !== null && listId === null)) return null;
  return {
    ...choice,
    language: choice.language ? languageOf(choice.language) : undefined,
    dictionaryId: listId ?? undefined,
  };
}

/** The summary, and all that the board needs to play on. */
export async function present(game: StoredGame) {
  const summary = summarise(game);
  const lexicon = await lexiconFor(game);
  const reasoning =
    summary.mode === "computer-guesses" ? await reasonAbout(lexicon, summary, { nameWords: true }) : null;
  return {
    ...summary,
    alias: game.seat?.name ? (await shownNamesIn(summary.classId))(game.seat.name) : null,
    marks: game.marks,
    shareId: game.shareId,
    meaning: meaningShownTo(game.playerId, game),
    coached: KINDS[game.kind].coached ?? false,
    bank: bankOf(game, lexicon),
    wordClue: await wordClueOf(game),
    again: choiceOf(game),
    alphabet: [...lexicon.alphabet],
    spelling: lexicon.spelling,
    reasoning,
    wordsLeft: reasoning?.wordsLeft ?? null,
  };
}

export const getGame = async (viewer: Viewer | null, gameId: string) =>
  present(await requireOwnGame(viewer, gameId));

export async function gamesInProgress(viewer: Viewer | null) {
  if (!viewer) return [];
  const where = { playerId: viewer.id, status: "playing", kind: { notIn: kindsThat("takesTurns") } };
  return (await findGames({ where, orderBy: { movedAt: "desc" }, take: MOST_LISTED })).map(summarise);
}
