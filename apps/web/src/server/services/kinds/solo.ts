// Casual and ranked games, which are played alone and so have no match.
import { randomInt } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { Transaction, WordList } from "@jotto/database";
import {
  GUESS_LIMITS,
  newComputerGame,
  newPlayerGame,
  resign,
  STANDARD_RULES,
  underSpelling,
  type Difficulty,
} from "@jotto/engine";
import { newId } from "@/server/platform/ids";
import { Problem } from "@/server/platform/problem";
import { runtime } from "@/server/platform/runtime";
import { commit, retryOnLostRow } from "@/server/platform/transactions";
import type { Viewer } from "../accounts/sessions";
import { withComputerMove } from "../games/moves";
import { findGames, insertGame, saveGame } from "../games/store";
import {
  builtInSource,
  drawLength,
  drawSecret,
  listSource,
  NO_LIST_FOR_BANK,
  requireFindable,
  rulesFor,
  secretsByLength,
  type GameChoice,
} from "../games/words";
import { requireOwnList } from "../lists/store";

/** The words that a choice means on a list: their length, and where they come from. */
async function wordsOn(list: WordList, choice: GameChoice) {
  const lengths = await secretsByLength(list, choice);
  if (choice.mode === "player-guesses") {
    return { length: choice.length ?? drawLength(lengths), source: await listSource(list, choice) };
  }
  const commonest = lengths.toSorted((a, b) => b.count - a.count)[0]?.length;
  return { length: choice.length ?? commonest, source: await listSource(list, { englishGuesses: false }) };
}

/** The board that a choice counts on, if it asks for one. */
function boardOf(player: Viewer, choice: GameChoice, listId?: string): Difficulty | null {
  if (choice.mode !== "player-guesses" || !choice.ranked) return null;
  if (!player.name) throw new Problem("UNAUTHORIZED", "Sign in to play a ranked game.");
  if (listId === undefined && isDeepStrictEqual(rulesFor(choice, null), STANDARD_RULES))
    return choice.difficulty;
  throw new Problem(
    "BAD_REQUEST",
    "A ranked game uses the built-in English five-letter words and the standard rules.",
  );
}

export async function getOpenRanked(viewer: Viewer | null, difficulty: Difficulty, tx?: Transaction) {
  const games =
    viewer && (await findGames({ where: { playerId: viewer.id, difficulty, status: "playing" } }, tx));
  return games?.[0] ?? null;
}

/** `word` is the player's own, told so that replies are scored for them. It stays out of the stored choice. */
type Request = GameChoice & { listId?: string; word?: string };

async function start(player: Viewer, { listId, word, ...choice }: Request) {
  if (choice.bank && listId === undefined) throw NO_LIST_FOR_BANK;
  const { length, source } =
    listId === undefined
      ? { length: choice.length, source: await builtInSource(choice) }
      : await wordsOn(await requireOwnList(player, listId), choice);
  const asked = rulesFor(
    { ...choice, length },
    choice.mode === "player-guesses" ? GUESS_LIMITS[choice.difficulty] : null,
  );
  const lexicon = await runtime().dictionaries.lexicon(source, asked);
  const rules = underSpelling(asked, lexicon.spelling);
  if (lexicon.secretCount === 0)
    throw new Problem(
      "BAD_REQUEST",
      `This list has no ${rules.bank ? "such" : `${rules.length}-letter`} word to play with.`,
    );

  const told = word === undefined ? null : requireFindable(word, lexicon);
  const state =
    choice.mode === "player-guesses"
      ? newPlayerGame(rules, drawSecret(lexicon))
      : await withComputerMove(newComputerGame(rules, choice.strategy, randomInt(2 ** 32), told), lexicon);
  const difficulty = boardOf(player, choice, listId);

  return commit({ player: player.id }, async (tx) => {
    // A ranked game gives up the open one of its board, in which another tab may be moving.
    for (let open; difficulty && (open = await getOpenRanked(player, difficulty, tx));)
      await saveGame(open, resign(open.state), tx);
    const kind = difficulty ? "ranked" : "casual";
    return insertGame(tx, { id: newId(), playerId: player.id, kind, difficulty, choice, ...source }, state);
  });
}

export const startGame = (player: Viewer, request: Request) => retryOnLostRow(() => start(player, request));
