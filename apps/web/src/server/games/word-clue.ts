// The clue that a list has for a game's secret.
import { lettering, normalise, type Spelling } from "@jotto/engine";
import { runtime } from "@/server/platform/runtime";
import { settingsIn } from "./settings";
import { lexiconFor, type StoredGame } from "./store";

export const settingsOfGame = ({ seat, assignment }: StoredGame) => settingsIn(seat?.match ?? assignment);

/** A clue is often a sentence that uses the word. An apostrophe may be inside it, or may end it, as in "l’ami". */
function withGapFor(secret: string, clue: string, spelling: Spelling): string {
  const { plainOf } = lettering(spelling);
  const gapOr = (word: string) => (plainOf(normalise(word, spelling)) === plainOf(secret) ? "____" : word);
  return clue.replace(/[\p{L}\p{M}\p{Cf}'’׳·]+/gu, (word) => gapOr(word).replace(/[^'’]+/g, gapOr));
}

/** Its text is null until it is due, and then empty if this word has no clue: that is not told any sooner. */
export async function wordClueOf(game: StoredGame) {
  const { state, listName, dictionaryId, guesses, helped } = game;
  const { clues: when = "on-request" } = settingsOfGame(game);
  if (listName === null || state.mode !== "player-guesses" || when === "never") return null;
  const clues = await runtime().dictionaries.clues(dictionaryId);
  if (clues.size === 0) return null;
  if (!(when === "on-request" ? helped : guesses >= when)) return { when, text: null };
  const clue = clues.get(state.secret);
  const { spelling } = await lexiconFor(game);
  return { when, text: clue ? withGapFor(state.secret, clue, spelling) : "" };
}
