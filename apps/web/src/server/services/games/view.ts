import { DIFFICULTIES, GUESS_LIMITS, viewOf } from "@jotto/engine";
import { reasonAbout } from "./reasoning";
import { lexiconFor, type StoredGame } from "./store";

/** What the player may see of a game, without its words. Every response about a game starts here. */
export function summarise(game: StoredGame) {
  const view = viewOf(game.state);
  return {
    ...view,
    id: game.id,
    kind: game.kind,
    revision: game.revision,
    difficulty: DIFFICULTIES.find((level) => GUESS_LIMITS[level] === view.rules.guessLimit) ?? null,
    listName: game.listName,
    dailyNumber: game.dailyNumber,
    linkId: game.linkId,
    alias: game.alias,
    outcome: game.outcome,
    startedAt: game.startedAt.toISOString(),
  };
}

/** The summary, and all that the board needs to play on. */
export async function present(game: StoredGame) {
  const summary = summarise(game);
  const lexicon = await lexiconFor(game);
  const reasoning =
    summary.mode === "computer-guesses" ? reasonAbout(lexicon, summary, { nameWords: true }) : null;
  return {
    ...summary,
    marks: game.marks,
    /** How to start the same kind of game, unless its list is gone. */
    again: game.listName !== null && game.listId === null ? null : game.choice,
    alphabet: [...lexicon.alphabet],
    spelling: lexicon.spelling,
    reasoning,
    wordsLeft: reasoning?.wordsLeft ?? null,
  };
}
