import { randomInt } from "node:crypto";
import type { WordList } from "@jotto/database";
import { STANDARD_RULES, type Difficulty, type Rules, type Strategy } from "@jotto/engine";
import { runtime } from "@/server/platform/runtime";
import type { Viewer } from "../accounts/sessions";
import { presentList, requireOwnList } from "../lists/store";

/** Where a game departs from the standard rules. */
export type Variant = Partial<Pick<Rules, "length" | "repeats" | "feedback">>;

/** What a player asks for at the start of a game. */
export type GameChoice = Variant & {
  /** One of the player's lists. Without it, the built-in words. */
  dictionaryId?: string;
} & (
    | { mode: "player-guesses"; difficulty: Difficulty; ranked?: boolean; englishGuesses?: boolean }
    | { mode: "computer-guesses"; strategy: Strategy }
  );

export function rulesFor(variant: Variant, guessLimit: number | null): Rules {
  const {
    length = STANDARD_RULES.length,
    repeats = STANDARD_RULES.repeats,
    feedback = STANDARD_RULES.feedback,
  } = variant;
  return { length, repeats, feedback, guessLimit };
}

export const englishSource = () => ({ dictionaryId: runtime().dictionaries.englishId });

/** The columns that tie a game to a list. */
export function listSource(list: WordList, englishGuesses = list.plainLetters) {
  const extraGuessesId = englishGuesses ? runtime().dictionaries.englishId : null;
  return { dictionaryId: list.dictionaryId, extraGuessesId, listId: list.id, listName: list.name };
}

type Lengths = ReturnType<typeof presentList>["lengths"];

/** Each length is as likely as its share of the words, so the secret is drawn evenly from the whole list. */
export function drawLength(lengths: Lengths): number | undefined {
  let index = randomInt(
    Math.max(
      1,
      lengths.reduce((sum, { count }) => sum + count, 0),
    ),
  );
  return lengths.find(({ count }) => (index -= count) < 0)?.length;
}

async function lengthsInPlay(list: WordList, { repeats = true }: Variant): Promise<Lengths> {
  const { lengths } = presentList(list);
  if (repeats) return lengths;
  const countOf = async (length: number) =>
    (await runtime().dictionaries.lexicon(list, { length, repeats })).secretCount;
  return Promise.all(lengths.map(async ({ length }) => ({ length, count: await countOf(length) })));
}

/** The words that a choice means: their length, and where they come from. */
export async function resolveWords(player: Viewer, choice: GameChoice) {
  if (choice.dictionaryId === undefined) return { length: choice.length, source: englishSource() };
  const list = await requireOwnList(player, choice.dictionaryId);
  const lengths = await lengthsInPlay(list, choice);
  if (choice.mode === "player-guesses") {
    return { length: choice.length ?? drawLength(lengths), source: listSource(list, choice.englishGuesses) };
  }
  const commonest = lengths.toSorted((a, b) => b.count - a.count)[0]?.length;
  return { length: choice.length ?? commonest, source: listSource(list, false) };
}
