import type { Game as GameRow, Prisma, Transaction } from "@jotto/database";
import { statusOf, turnsOf, type Difficulty, type Game, type Lexicon, type Outcome } from "@jotto/engine";
import { newId } from "@/server/platform/ids";
import { Problem } from "@/server/platform/problem";
import { db, now, runtime } from "@/server/platform/runtime";
import type { Viewer } from "../accounts/sessions";
import { recordStandings } from "../boards/standings";
import type { GameChoice } from "./choice";
import { remember } from "./recent";

export const MARKS = ["out", "in", "maybe"] as const;
export type Mark = (typeof MARKS)[number];
export type Marks = Partial<Record<string, Mark>>;

/** A row with its JSON typed. It holds the secret, so only `view.ts` may turn it into a response. */
export type StoredGame = Omit<GameRow, "state" | "marks" | "choice" | "outcome"> & {
  outcome: Outcome | null;
  state: Game;
  marks: Marks;
  choice: GameChoice | null;
};

export const fromRow = (row: GameRow) => row as unknown as StoredGame;

function columnsOf(state: Game) {
  return {
    state: state as unknown as Prisma.InputJsonObject,
    mode: state.mode,
    status: statusOf(state),
    guesses: turnsOf(state).length,
    movedAt: now(),
  };
}

export function lexiconFor(game: StoredGame): Promise<Lexicon> {
  return runtime().dictionaries.lexicon(game, game.state.rules);
}

export type NewGame = Omit<
  Prisma.GameCreateManyInput,
  "id" | "startedAt" | keyof ReturnType<typeof columnsOf>
> & {
  state: Game;
};

export const rowFor = ({ state, ...game }: NewGame) => ({
  id: newId(),
  ...game,
  ...columnsOf(state),
  startedAt: now(),
});

export async function insertGame(game: NewGame): Promise<StoredGame> {
  return remember(fromRow(await db().game.create({ data: rowFor(game) })));
}

/** Another player's game looks just like one that does not exist. */
export async function requireOwnGame(viewer: Viewer | null, id: string): Promise<StoredGame> {
  const row = viewer && (await db().game.findUnique({ where: { id } }));
  if (!row || row.playerId !== viewer.id) throw new Problem("NOT_FOUND", "There is no such game.");
  return fromRow(row);
}

export async function getGameInSlot(viewer: { id: string } | null, slot: string): Promise<StoredGame | null> {
  const row =
    viewer && (await db().game.findUnique({ where: { slot_playerId: { slot, playerId: viewer.id } } }));
  return row && fromRow(row);
}

/** Starts the player's one try at a word, or gives the one that they have already begun. */
export async function insertOnlyTry(game: NewGame & { slot: string }): Promise<StoredGame> {
  const { slot, playerId } = game;
  await db().game.createMany({ data: rowFor(game), skipDuplicates: true });
  return fromRow(await db().game.findUniqueOrThrow({ where: { slot_playerId: { slot, playerId } } }));
}

/** Writes the next state, or gives null when another request has written since `game` was read. */
export async function saveGame(game: StoredGame, state: Game): Promise<StoredGame | null> {
  const endsRanked = game.kind === "ranked" && statusOf(state) !== "playing";
  const data = { ...columnsOf(state), revision: game.revision + 1, ...(endsRanked && { slot: null }) };

  async function write(tx: Transaction) {
    const [notes] = await tx.game.updateManyAndReturn({
      where: { id: game.id, revision: game.revision },
      data,
      // What a view shows that can change with no move, and so with no new revision.
      select: { marks: true, listId: true, listName: true },
    });
    if (!notes) return null;
    if (endsRanked) await recordStandings(tx, { ...game, difficulty: game.difficulty as Difficulty });
    return { ...game, ...data, ...notes, state } as StoredGame;
  }
  const saved = await (endsRanked ? db().$transaction(write) : write(db()));
  return saved && remember(saved);
}
