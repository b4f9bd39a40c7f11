// A guess that is no word may be a try at one of the list's. It costs no guess.
import { lengthOf, type Lexicon } from "@jotto/engine";
import { diffChars } from "diff";
import { announceChange } from "@/server/platform/events";
import { Problem, type Misspelling } from "@/server/platform/problem";
import { oneMatch, withLocks } from "@/server/platform/transactions";
import { KINDS } from "./kind-table";
import type { Misspelt } from "./progress";
import { findGames, type StoredGame } from "./store";

/** The share of two words' letters that must agree. With no bank, a guess may be meant for any word at all. */
const LEAST_LIKENESS = { bank: 0.4, open: 0.75 };
const MOST_COMPARED = 500;
const MOST_KEPT = 30;

function likeness(typed: string, word: string): number {
  const agreed = diffChars(typed, word).reduce(
    (sum, { added, removed, count }) => sum + (added || removed ? 0 : count),
    0,
  );
  return (2 * agreed) / (lengthOf(typed) + lengthOf(word));
}

/** It depends on the list alone, and so tells nothing of the secret. */
function nearestTo(typed: string, { words, bank }: Lexicon): string | undefined {
  if (words.length > MOST_COMPARED) return undefined;
  const [best] = words
    .map((word) => ({ word, likeness: likeness(typed, word) }))
    .sort((a, b) => b.likeness - a.likeness);
  return best && best.likeness >= LEAST_LIKENESS[bank ? "bank" : "open"] ? best.word : undefined;
}

function compared({ typed, word }: Misspelt): Misspelling {
  const changes = diffChars(typed, word);
  const without = (other: "added" | "removed") =>
    changes
      .filter((change) => !change[other])
      .map(({ value, added, removed }) => ({ text: value, differs: added || removed }));
  return { typed: without("added"), word: without("removed") };
}

const keep = ({ id, playerId, seat }: StoredGame, slip: Misspelt) =>
  withLocks({ player: playerId, matches: oneMatch(seat?.matchId ?? "") }, async (tx) => {
    const [game] = await findGames({ where: { id } }, tx);
    if (
      !game ||
      game.misspellings.length >= MOST_KEPT ||
      game.misspellings.some(({ typed }) => typed === slip.typed)
    )
      return;
    await tx.game.update({ where: { id }, data: { misspellings: [...game.misspellings, slip] } });
    await KINDS[game.kind].onChange?.(tx, game);
    await announceChange(tx, [game.seat?.match.hostId]);
  });

/** Keeps it where a teacher will look. Only a bank shows the nearest word: elsewhere, that may be the secret. */
export async function noteMisspelling(game: StoredGame, typed: string, lexicon: Lexicon): Promise<void> {
  const { keepsMisspellings } = KINDS[game.kind];
  const word = keepsMisspellings || lexicon.bank ? nearestTo(typed, lexicon) : undefined;
  if (word && keepsMisspellings) await keep(game, { typed, word });
  if (!lexicon.bank) return;
  if (!word) throw new Problem("BAD_REQUEST", `“${typed}” is not in the word bank. That cost no guess.`);
  throw new Problem(
    "BAD_REQUEST",
    `You typed “${typed}”. The bank has “${word}”. That cost no guess.`,
    compared({ typed, word }),
  );
}
