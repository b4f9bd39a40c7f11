// A refused guess may be a misspelling of a word on the list. It costs no guess.
import { lettering, MAX_LENGTH, MIN_LENGTH, withoutMarks, type Lexicon } from "@jotto/engine";
import { diffArrays } from "diff";
import { Problem } from "@/shared/problem";
import type { Misspelling } from "@/shared/problem-wording";
import { runtime } from "@/server/platform/runtime";
import { kindOf } from "./kind";
import type { Misspelt, StoredGame } from "./store";

/** The share of two words' letters that must agree. With no bank, a guess may be meant for any word at all. */
const LEAST_LIKENESS = { bank: 0.5, open: 0.75 };
const MOST_COMPARED = 500;

/** Letter by letter, so that a vowel sign is never parted from its consonant. */
function changesFrom(typed: string, word: string, { spelling }: Lexicon) {
  const { tilesOf } = lettering(spelling);
  return diffArrays(tilesOf(typed), tilesOf(word));
}

function likeness(typed: string, word: string, lexicon: Lexicon): number {
  let agreed = 0;
  let differing = 0;
  for (const { added, removed, count } of changesFrom(typed, word, lexicon))
    if (added || removed) differing += count;
    else agreed += 2 * count;
  return agreed / (agreed + differing);
}

/** It depends on the list alone, and so tells nothing of the secret. */
function nearestTo(typed: string, lexicon: Lexicon): string | undefined {
  const { words, bank } = lexicon;
  if (words.length > MOST_COMPARED) return undefined;
  const [best] = words
    .map((word) => ({ word, likeness: likeness(typed, word, lexicon) }))
    .sort((a, b) => b.likeness - a.likeness);
  return best && best.likeness >= LEAST_LIKENESS[bank ? "bank" : "open"] ? best.word : undefined;
}

function withOtherAccents(typed: string, { words, spelling }: Lexicon): string | undefined {
  const letters = withoutMarks(typed, spelling);
  return words.length > MOST_COMPARED
    ? undefined
    : words.find((word) => withoutMarks(word, spelling) === letters);
}

function diffOf({ typed, word }: Misspelt, lexicon: Lexicon): Misspelling {
  const changes = changesFrom(typed, word, lexicon);
  const without = (other: "added" | "removed") =>
    changes
      .filter((change) => !change[other])
      .map(({ value, added, removed }) => ({ text: value.join(""), differs: added || removed }));
  return { typed: without("added"), word: without("removed") };
}

/** "Rain" is refused where the word has five letters, and is still no misspelling of "train". */
async function isWordOfOtherLength(
  game: StoredGame,
  typed: string,
  { bank, spelling }: Lexicon,
): Promise<boolean> {
  const length = lettering(spelling).lengthOf(typed);
  if (bank || length === game.state.rules.length || length < MIN_LENGTH || length > MAX_LENGTH) return false;
  const sources = [game.dictionaryId, game.extraGuessesId ?? []].flat();
  const lexicons = await Promise.all(
    sources.map((dictionaryId) =>
      runtime().dictionaries.lexicon({ dictionaryId }, { ...game.state.rules, length }),
    ),
  );
  return lexicons.some(({ words, familiarCount }) => words.lastIndexOf(typed, familiarCount - 1) >= 0);
}

/** Only a bank shows the nearest word: elsewhere, that may be the secret. */
export async function noteMisspelling(game: StoredGame, typed: string, lexicon: Lexicon): Promise<void> {
  const { onMisspelling } = kindOf(game);
  const accented = game.listName === null ? undefined : withOtherAccents(typed, lexicon);
  const word = accented ?? (onMisspelling || lexicon.bank ? nearestTo(typed, lexicon) : undefined);
  if (word && onMisspelling && (accented ?? !(await isWordOfOtherLength(game, typed, lexicon))))
    await onMisspelling(game, { typed, word });
  if (accented && !lexicon.bank) throw new Problem("check-accents", { word: typed });
  if (!lexicon.bank) return;
  if (!word) throw new Problem("not-in-bank", { word: typed });
  throw new Problem("misspelt", { typed, word, misspelling: diffOf({ typed, word }, lexicon) });
}
