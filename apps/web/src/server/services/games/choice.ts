import { randomInt } from "node:crypto";
import { STANDARD_LENGTH, type Difficulty, type Strategy } from "@jotto/engine";
import { runtime } from "@/server/platform/runtime";
import type { Viewer } from "../accounts/sessions";
import { presentList, requireOwnList } from "../lists/store";

/** What a player asks for at the start of a game. */
export type GameChoice = {
  /** One of the player's lists. Without it, the built-in words. */
  dictionaryId?: string;
  length?: number;
} & (
  | { mode: "player-guesses"; difficulty: Difficulty; ranked?: boolean; englishGuesses?: boolean }
  | { mode: "computer-guesses"; strategy: Strategy }
);

type Lengths = ReturnType<typeof presentList>["lengths"];

/** Each length is as likely as its share of the words, so the secret is drawn evenly from the whole list. */
function drawLength(lengths: Lengths): number | undefined {
  let index = randomInt(lengths.reduce((sum, { count }) => sum + count, 0));
  return lengths.find(({ count }) => (index -= count) < 0)?.length;
}

const commonestLength = (lengths: Lengths) => lengths.toSorted((a, b) => b.count - a.count)[0]?.length;

/** The words that a choice means: their length, and the columns that tie a game to them. */
export async function resolveWords(player: Viewer, choice: GameChoice) {
  const { englishId } = runtime().dictionaries;
  if (choice.dictionaryId === undefined) {
    return { length: choice.length ?? STANDARD_LENGTH, source: { dictionaryId: englishId } };
  }
  const list = await requireOwnList(player, choice.dictionaryId);
  const { lengths } = presentList(list);
  const guessing = choice.mode === "player-guesses";
  const english = guessing && (choice.englishGuesses ?? list.plainLetters);
  return {
    length: choice.length ?? (guessing ? drawLength(lengths) : commonestLength(lengths)) ?? STANDARD_LENGTH,
    source: {
      dictionaryId: list.dictionaryId,
      extraGuessesId: english ? englishId : null,
      listId: list.id,
      listName: list.name,
    },
  };
}
