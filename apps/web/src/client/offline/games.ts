// The games that are kept on this device, and whose they are.
import { DEVICE_PREFIX, type DeviceGame } from "@/shared/device-game";
import {
  writeStored,
  storedKeys,
  lastAccount,
  NOBODY,
  PERSONAL,
  readStored,
  notifyStorageWatchers,
} from "../storage";
import type { Outputs } from "../trpc";

export interface StoredGame {
  readonly game: DeviceGame;
  /** As it last looked, so that a list of games needs no engine. */
  readonly view: Outputs["game"]["inProgress"][number];
  /** Why the server would not add it to the history. */
  readonly refusal?: string;
}

export function storedAccountId(): string | null {
  const account = lastAccount();
  return account === NOBODY ? null : account;
}

/** A guest's games are cleared with their other data. An account's survive an expired session, hidden until it signs in. */
const prefixFor = (accountId: string | null) => (accountId ? `account-${accountId}.` : PERSONAL);

const gameKeys = () =>
  [...new Set([null, storedAccountId()])].flatMap((owner) => storedKeys(prefixFor(owner) + DEVICE_PREFIX));

const keyOf = (gameId: string) => gameKeys().find((key) => key.endsWith(`.${gameId}`));

export const findGame = (gameId: string) => readStored<StoredGame>(keyOf(gameId) ?? "");

/** Returns false if storage is full. Pass-and-play games belong to no account. */
export function storeGame(kept: StoredGame): boolean {
  const { id, table } = kept.game;
  const owner = table ? null : storedAccountId();
  return writeStored(keyOf(id) ?? prefixFor(owner) + id, kept);
}

export function storeRefusal(kept: StoredGame, refusal: string): void {
  storeGame({ ...kept, refusal });
  notifyStorageWatchers();
}

export function forgetGame(gameId: string): void {
  writeStored(keyOf(gameId) ?? "", null);
  notifyStorageWatchers();
}

/** The player's solo games, the latest first. */
export const ownGames = (): StoredGame[] =>
  gameKeys()
    .flatMap((key) => readStored<StoredGame>(key) ?? [])
    .filter(({ game }) => !game.table)
    .sort((a, b) => b.game.movedAt.localeCompare(a.game.movedAt));

export const forgetOwnGames = () => ownGames().forEach(({ game }) => forgetGame(game.id));
