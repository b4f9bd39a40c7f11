// Casual and ranked games, which are played alone and so have no match.
import type { Transaction, WordList } from "@jotto/database";
import {
  GUESS_LIMITS,
  newComputerGame,
  newPlayerGame,
  resign,
  underSpelling,
  type Difficulty,
} from "@jotto/engine";
import type { Viewer } from "@/server/accounts/sessions";
import { Problem } from "@/shared/problem";
import { findGames, insertGame, saveGame } from "@/server/games/store";
import {
  builtInSource,
  drawLength,
  drawSecret,
  hasStandardRules,
  listSource,
  NO_LIST_FOR_BANK,
  secretsByLength,
} from "@/server/games/words";
import { requireFindable, rulesFor, type GameChoice } from "@/shared/choice";
import { requireUsableList } from "@/server/lists/starters";
import { newId, newSeed } from "@/server/platform/ids";
import { runtime } from "@/server/platform/runtime";
import { commit, retryOnLostRow } from "@/server/platform/transactions";
import { withComputerMove } from "@/shared/moves";

/** The words that a choice means on a list: their length, and where they come from. */
async function wordsOn(list: WordList, choice: GameChoice) {
  const lengths = await secretsByLength(list, choice);
  if (choice.mode === "player-guesses") {
    return { length: choice.length ?? drawLength(lengths), source: await listSource(list, choice) };
  }
  const commonest = lengths.toSorted((a, b) => b.count - a.count)[0]?.length;
  return { length: choice.length ?? commonest, source: await listSource(list, { englishGuesses: false }) };
}

/** The leaderboard that a choice counts on, if it asks for one. */
function leaderboardOf(player: Viewer, choice: GameChoice, listId?: string): Difficulty | null {
  if (choice.mode !== "player-guesses" || !choice.ranked) return null;
  if (!player.name) throw new Problem("ranked-needs-account");
  if (listId === undefined && hasStandardRules(choice)) return choice.difficulty;
  throw new Problem("ranked-rules");
}

export async function getOpenRanked(viewer: Viewer | null, difficulty: Difficulty, tx?: Transaction) {
  const games =
    viewer && (await findGames({ where: { playerId: viewer.id, difficulty, status: "playing" } }, tx));
  return games?.[0] ?? null;
}

/** A new ranked game gives up the open one of its difficulty. It loops because another tab may save a move first. */
async function resignOpenRanked(tx: Transaction, player: Viewer, difficulty: Difficulty): Promise<void> {
  for (;;) {
    const open = await getOpenRanked(player, difficulty, tx);
    if (!open) return;
    await saveGame(tx, open, resign(open.state));
  }
}

/** `word` is the player's own, told so that replies are scored for them. It stays out of the stored choice. */
type StartRequest = GameChoice & { listId?: string; word?: string };

async function start(player: Viewer, { listId, word, ...choice }: StartRequest) {
  if (choice.bank && listId === undefined) throw NO_LIST_FOR_BANK;
  const { length, source } =
    listId === undefined
      ? { length: choice.length, source: await builtInSource(choice) }
      : await wordsOn(await requireUsableList(player, listId), choice);
  const asked = rulesFor(
    { ...choice, length },
    choice.mode === "player-guesses" ? GUESS_LIMITS[choice.difficulty] : null,
  );
  const lexicon = await runtime().dictionaries.lexicon(source, asked);
  const rules = underSpelling(asked, lexicon.spelling);
  if (lexicon.secretCount === 0)
    throw new Problem("no-word-of-length", { length: rules.bank ? null : rules.length });

  const ownWord = word === undefined ? null : requireFindable(word, lexicon);
  const state =
    choice.mode === "player-guesses"
      ? newPlayerGame(rules, drawSecret(lexicon))
      : await withComputerMove(
          runtime().solver,
          newComputerGame(rules, choice.strategy, newSeed(), ownWord),
          lexicon,
        );
  const difficulty = leaderboardOf(player, choice, listId);

  return commit({ player: player.id }, async (tx) => {
    if (difficulty) await resignOpenRanked(tx, player, difficulty);
    const kind = difficulty ? "ranked" : "casual";
    return insertGame(tx, { id: newId(), playerId: player.id, kind, difficulty, choice, ...source }, state);
  });
}

export const startGame = (player: Viewer, request: StartRequest) =>
  retryOnLostRow(() => start(player, request));
