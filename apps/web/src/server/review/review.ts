import { candidates, cluesOf, turnsOf } from "@jotto/engine";
import type { Translator } from "@jotto/messages";
import { describeReview } from "@jotto/messages/reasoning";
import { isOffensiveIn } from "@jotto/words/offensive";
import type { Viewer } from "@/server/accounts/sessions";
import { Problem } from "@/shared/problem";
import { suspectsFor } from "@/server/games/assists";
import { kindOf, maySeeSecret, placeOf } from "@/server/games/kind";
import { comparisonWith } from "@/server/games/par";
import { findGames, lexiconFor, requireOwnGame, type StoredGame } from "@/server/games/store";
import { summarise } from "@/server/games/view";
import { newId } from "@/server/platform/ids";
import { runtime } from "@/server/platform/runtime";
import { commit } from "@/server/platform/transactions";

export async function requireFinished(viewer: Viewer | null, gameId: string) {
  const game = await requireOwnGame(viewer, gameId);
  if (!maySeeSecret(viewer?.id, placeOf(game))) throw new Problem("game-not-over");
  if (cluesOf(game.state).length > 0) throw new Problem("puzzle-has-no-review");
  return game;
}

async function reviewOf(t: Translator, game: StoredGame) {
  const { rules, turns, mode } = summarise(game);
  const lexicon = await suspectsFor(game);
  const secretsOnly = lexicon.words.length === lexicon.secretCount;
  const review = describeReview(
    t,
    lexicon.spelling,
    await runtime().solver.review(lexicon, { rules, turns }),
  );
  // The computer's guesses get no marks.
  return { ...review, ...(mode === "computer-guesses" && { skill: null, luck: null }), secretsOnly };
}

const comparisonOf = (game: StoredGame) => comparisonWith(game, summarise(game).secret);

/** Where seats took turns, the words that the other side had left at the start, and after each of its guesses. */
async function opponentIn(t: Translator, game: StoredGame) {
  const other = await kindOf(game).opponentOf?.(t, game);
  if (!other) return null;
  const { state } = other.game;
  const lexicon = await lexiconFor(other.game);
  const turns = turnsOf(state);
  const after = turns.map(({ correct }, at) =>
    correct ? 0 : candidates(lexicon, { rules: state.rules, turns: turns.slice(0, at + 1) }).length,
  );
  return { name: other.name, wordsLeft: [lexicon.words.length, ...after] };
}

export async function getReview(t: Translator, viewer: Viewer | null, gameId: string) {
  const game = await requireFinished(viewer, gameId);
  return { game: summarise(game), ...(await reviewOf(t, game)), opponent: await opponentIn(t, game) };
}

/** Apart from the review, which need not wait for its searches. Null when the word was never told, or is masked. */
export const getComparison = async (viewer: Viewer | null, gameId: string) =>
  comparisonOf(await requireFinished(viewer, gameId));

/** A link that is withdrawn never works again: sharing anew makes another. */
export async function setReviewShared(viewer: Viewer | null, gameId: string, shared: boolean) {
  const { id } = await (shared ? requireFinished : requireOwnGame)(viewer, gameId);
  return commit({ player: viewer?.id ?? null }, async (tx) => {
    if (shared) await tx.game.updateMany({ where: { id, shareId: null }, data: { shareId: newId() } });
    else await tx.game.updateMany({ where: { id }, data: { shareId: null } });
    return { shareId: (await tx.game.findUnique({ where: { id } }))?.shareId ?? null };
  });
}

async function requireShared(shareId: string) {
  const [stored] = await findGames({ where: { shareId, playerId: { not: null } } });
  if (!stored) throw new Problem("no-such-review");
  const { mode, status, rules, strategy, dailyNumber, secret, turns } = summarise(stored);
  const mayOffend = [stored.state.secret ?? "", ...turns.map(({ word }) => word)].some((word) =>
    isOffensiveIn(rules.language, word),
  );
  const isInPlay = !maySeeSecret(stored.playerId, placeOf(stored)) || kindOf(stored).stillOpenTo?.(stored);
  const offence = mayOffend ? ("may-offend" as const) : null;
  const withheld = isInPlay ? ("in-play" as const) : offence;
  const game = {
    mode,
    status,
    rules,
    strategy,
    dailyNumber,
    withheld,
    builtIn: stored.listName === null,
    scores: turns.map(({ jots, correct }) => ({ jots, correct })),
    secret: withheld ? null : secret,
    turns: withheld ? [] : turns,
  };
  return { stored, game };
}

/** What anyone with the link sees: no name and no id, and only scores while the words are withheld. */
export async function getSharedGame(shareId: string) {
  const { stored, game } = await requireShared(shareId);
  return { ...game, shareId, spelling: (await lexiconFor(stored)).spelling };
}

export async function getSharedReview(t: Translator, shareId: string) {
  const { stored, game } = await requireShared(shareId);
  if (game.withheld) throw new Problem("words-withheld");
  return { game, ...(await reviewOf(t, stored)), opponent: null, comparison: await comparisonOf(stored) };
}
